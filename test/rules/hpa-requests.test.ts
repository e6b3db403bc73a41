import { expect, test } from 'vitest';
import { hpaRequests } from '../../src/rules/hpa-requests.ts';
import { findingsOf } from '../support/check.ts';
import { application, deployment, hpa } from '../support/manifests.ts';

const app = { name: 'app', resources: { requests: { cpu: '1' } } };
const bare = { name: 'sidecar' };
const share = { type: 'Utilization', averageUtilization: 70 };
const on = (name, target = share) => hpa('web', { metrics: [{ type: 'Resource', resource: { name, target } }] });
const onContainer = (container) =>
  hpa('web', {
    metrics: [{ type: 'ContainerResource', containerResource: { name: 'cpu', container, target: share } }],
  });
const keda = (metricType) => ({
  apiVersion: 'keda.sh/v1alpha1',
  kind: 'ScaledObject',
  metadata: { name: 'web' },
  spec: { scaleTargetRef: { name: 'web' }, triggers: [{ type: 'cpu', metricType }] },
});
const limitRange = {
  apiVersion: 'v1',
  kind: 'LimitRange',
  metadata: { name: 'defaults' },
  spec: { limits: [{ type: 'Container', defaultRequest: { cpu: '1' } }] },
};
const both = { containers: [app, bare] };

test.each([
  ['a container with no request', both, [on('cpu')], ['sidecar']],
  ['the default metric', both, [hpa('web')], ['sidecar']],
  ['another resource', { containers: [app] }, [on('memory')], ['app']],
  ['every request set', { containers: [app] }, [on('cpu')], []],
  ['a limit', { containers: [{ ...bare, resources: { limits: { cpu: '1' } } }] }, [on('cpu')], []],
  ['a request for the pod', { ...both, resources: app.resources }, [on('cpu')], []],
  ['an absolute target', both, [on('cpu', { type: 'AverageValue', averageValue: '1' })], []],
  ['one container that has it', both, [onContainer('app')], []],
  ['one container that lacks it', both, [onContainer('sidecar')], ['sidecar']],
  ['an init container', { containers: [app], initContainers: [bare] }, [on('cpu')], []],
  [
    'one that keeps running',
    { containers: [app], initContainers: [{ ...bare, restartPolicy: 'Always' }] },
    [on('cpu')],
    ['sidecar'],
  ],
  ['a KEDA trigger', both, [keda('Utilization')], ['sidecar']],
  ['an absolute KEDA trigger', both, [keda('AverageValue')], []],
  ['a LimitRange', both, [on('cpu'), limitRange], []],
])('%s', async (_, spec, others, names) => {
  const files = {
    'app.yaml': application('web'),
    'web/all.yaml': [deployment('web', { template: { spec } }), ...others],
  };
  const findings = await findingsOf(hpaRequests, files);
  expect(findings.map(({ severity, source }) => [severity, source])).toEqual(
    names.map((name) => ['notice', `- name: ${name}`]),
  );
});
