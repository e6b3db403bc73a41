import { test } from 'vitest';
import { advice, hasTools, isInstalled } from './tools-path.ts';

/** A `test` that, when something is missing, names itself and the remedy and is skipped. In CI it fails instead. */
function testNeeding(available, remedy) {
  if (available) return test;
  const absent = ({ task, skip }) => {
    if (process.env.CI) throw new Error(remedy);
    console.warn(`Skipped "${task.name}". ${remedy}`);
    skip(remedy);
  };
  return test.extend({ tools: [({ task, skip }, _use) => absent({ task, skip }), { auto: true }] });
}

export const testWithTools = testNeeding(hasTools(), advice);

export const testWithRegistry = testNeeding(
  hasTools() && isInstalled('docker-registry'),
  'helm, kustomize and docker-registry are needed on PATH; on Debian, run `apt-get install docker-registry`.',
);

export const testWithKubectl = testNeeding(
  isInstalled('kubectl'),
  'kubectl is needed on PATH (conda-forge has kubernetes-client).',
);

export const helm4 = process.env.HELM4;

export const testWithHelm4 = testNeeding(
  hasTools() && helm4,
  'Helm 4 is needed: set HELM4 to the path of its binary (conda-forge has kubernetes-helm=4).',
);
