import { expect, test } from 'vitest';
import { remoteBase } from '../../src/render/remote/locate.ts';

test.each([
  ['https://git.example.com/a/b//c/d?ref=v1', 'https://git.example.com/a/b', 'v1', 'c/d'],
  ['https://git.example.com/a/b/c.git/d?version=v1+x&timeout=9', 'https://git.example.com/a/b/c.git', 'v1+x', 'd'],
  ['https://git.example.com/a/b/c', 'https://git.example.com/a/b', '', 'c'],
  ['https://git.example.com/a/b/_git/c/d', 'https://git.example.com/a/b/_git/c', '', 'd'],
  ['git::ssh://git@git.example.com:2222/a/b', 'ssh://git@git.example.com:2222/a/b', '', '.'],
  ['git@git.example.com:a/b.git//c', 'git@git.example.com:a/b.git', '', 'c'],
  ['github.com/a/b/c?ref=main', 'https://github.com/a/b', 'main', 'c'],
])('%s is a Git repository', (entry, url, revision, path) => {
  expect(remoteBase(entry)).toEqual({ remote: { type: 'git', url, revision }, path });
});

test('a URL of a YAML file is fetched as a file, and a path not at all', () => {
  expect(remoteBase('https://example.com/a/b/install.yaml').remote.type).toBe('file');
  expect(remoteBase('../base')).toBeUndefined();
});
