import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { helm4, testWithHelm4 } from './support/tools.ts';
import { scratch, writeTree } from './support/tree.ts';

const pathOf = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

/** Runs .ci/tools in a fresh checkout, on a machine that has only these programs, and so no conda. */
function findTools(programs, env) {
  const bin = writeTree({ actionlint: '#!/bin/sh\necho 1.7.0\n' });
  chmodSync(join(bin, 'actionlint'), 0o755);
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(bin, name));
  const args = ['--norc', '-euo', 'pipefail', resolve('.ci/tools')];
  return spawnSync(pathOf('bash'), args, { cwd: scratch(), encoding: 'utf8', env: { PATH: bin, ...env } });
}

testWithHelm4('without conda, CI names each program that is missing or in another version', () => {
  const { status, stderr } = findTools({ helm: helm4 }, {});
  expect([status, stderr.match(/^Needed: .*/gm)]).toEqual([
    1,
    [
      'Needed: helm 3.19 on PATH',
      'Needed: kustomize 5 on PATH',
      'Needed: kubectl on PATH',
      'Needed: the path of Helm 4 in HELM4',
    ],
  ]);
});

testWithHelm4('without conda, CI starts with the programs that the workflow sets up', ({ skip }) => {
  const version = execFileSync('helm', ['version', '--short'], { encoding: 'utf8' });
  skip(!version.startsWith('v3.19.'), 'The helm on PATH is not 3.19.');
  const programs = { helm: pathOf('helm'), kustomize: pathOf('kustomize'), kubectl: pathOf('kubectl') };
  expect(findTools(programs, { HELM4: helm4 })).toMatchObject({ status: 0, stderr: '' });
});
