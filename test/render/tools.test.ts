import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { testWithTools } from '../support/tools.ts';

testWithTools.each(['helm', 'kustomize'])('%s is on the PATH of the tests', (tool) => {
  expect(execFileSync(tool, ['version'], { encoding: 'utf8' })).toMatch(/\d+\.\d+/);
});
