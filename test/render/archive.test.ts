import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readArchive } from '../../src/render/remote/archive.ts';
import { writeTree } from '../support/tree.ts';

const long = `${'folder/'.repeat(40)}größe.yaml`;

function packed(format) {
  const folder = writeTree({ [`top/${long}`]: 'a: 1', 'top/empty': '', 'top/z': 'last' });
  symlinkSync(long, join(folder, 'top/link'));
  return execFileSync('tar', ['-c', `--format=${format}`, 'top'], { cwd: folder });
}

test.each(['pax', 'gnu'])('long names, links and empty files are read from the %s format', (format) => {
  const repo = readArchive(gzipSync(packed(format)), 1e6);
  expect(Object.fromEntries(repo.files.map((path) => [path, repo.text(path)]))).toEqual({
    [long]: 'a: 1',
    link: 'a: 1',
    empty: '',
    z: 'last',
  });
});

test('text, a damaged archive and one that is compressed twice are refused', () => {
  const tar = packed('pax');
  for (const content of ['text'.repeat(500), Buffer.concat([Buffer.from('x'), tar.subarray(1)]), gzipSync(tar)])
    expect(() => readArchive(gzipSync(content), 1e6)).toThrow('it is not a tar archive');
});
