import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { useBundle } from '../support/bundle.ts';
import { application, configMap, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';

const cli = useBundle('cli.js');

testWithTools('a long run shows progress on a terminal, erases it, and shows none elsewhere', async () => {
  const real = execFileSync('sh', ['-c', 'command -v kustomize'], { encoding: 'utf8' }).trim();
  const bin = writeTree({ kustomize: `#!/bin/sh\nsleep 0.6\nexec '${real}' "$@"\n` });
  chmodSync(join(bin, 'kustomize'), 0o755);
  const cwd = writeTree({
    'app.yaml': application('web'),
    'web/kustomization.yaml': { resources: ['a.yaml'] },
    'web/a.yaml': configMap('a'),
  });
  const run = (env) =>
    cli(['--no-cache', '--repo-url', repoURL], { cwd, env: { PATH: bin + delimiter + process.env.PATH, ...env } });

  const onTerminal = await run({ NODE_OPTIONS: '--import=data:text/javascript,process.stderr.isTTY=true' });
  expect(onTerminal.stderr.split('\r\x1b[K').slice(-2)).toEqual(['Rendered 1 of 1 sources', '']);
  expect(await run({})).toEqual({ ...onTerminal, stderr: '' });
});
