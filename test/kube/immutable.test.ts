import { expect, test } from 'vitest';
import { refusedEdits } from '../../src/kube/immutable.ts';
import { formatPath } from '../../src/yaml/value.ts';

const job = ({ pod = {}, ...container }) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  spec: { template: { spec: { containers: [{ name: 'app', image: 'app:1', ...container }], ...pod } } },
});
const refusedPaths = (before, after) =>
  refusedEdits(job(before), job(after)).map(({ path }) => formatPath(path.slice(3)));

test.each([
  [{ image: 'registry:5000/app' }, { image: 'registry:5000/app', imagePullPolicy: 'Always' }],
  [{ image: 'app@sha256:00' }, { image: 'app@sha256:00', imagePullPolicy: 'IfNotPresent' }],
  [{ resources: { limits: { cpu: 1 } } }, { resources: { limits: { cpu: '1000m' }, requests: {} } }],
  [{ env: [{ name: 'A' }] }, { env: [{ name: 'A', value: '' }], args: null }],
  [{ ports: [{ containerPort: 80 }] }, { ports: [{ containerPort: 80, protocol: 'TCP' }] }],
  [{ pod: { serviceAccount: 'a' } }, { pod: { serviceAccountName: 'a' } }],
  [{ restartPolcy: 'Never' }, {}],
])('a Job stores %j and %j alike', (before, after) => {
  expect(refusedPaths(before, after)).toEqual([]);
});

test.each([
  [{ imagePullPolicy: 'Always' }, 'containers[0].imagePullPolicy'],
  [{ pod: { automountServiceAccountToken: false } }, 'automountServiceAccountToken'],
  [{ pod: { nodeSelector: { protocol: 'TCP' } } }, 'nodeSelector.protocol'],
])('%j is no default of a Job', (after, path) => {
  expect(refusedPaths({}, after)).toEqual([path]);
});
