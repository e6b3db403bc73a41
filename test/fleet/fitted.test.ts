import { expect } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const set = (name, generated, path) =>
  setOf(
    { name, namespace: 'argocd' },
    {
      goTemplate: true,
      generators: [{ plugin: { configMapRef: { name: 'variables' } } }],
      template: { metadata: { name: generated }, spec: application('', { source: { repoURL, path } }).spec },
    },
  );
const chart = (template) => ({
  'storage/pvc/Chart.yaml': { apiVersion: 'v2', name: 'pvc', version: '1.0.0' },
  'storage/pvc/templates/claim.yaml': template,
});
const needsValues = chart('{{ required "size is needed" .Values.size }}');
const rules = async (files) =>
  (await checkTree(files)).findings.map(({ rule }) => rule).filter((rule) => rule !== 'missing-create-namespace');

testWithTools('a chart that only fits an unknown path may never get these values', async () => {
  const fitted = { 'set.yaml': set('s3', 'shop-{{.provider}}', 'storage/{{.provider}}') };
  expect(await rules({ ...fitted, ...needsValues })).toEqual([]);
  expect(await rules({ 'set.yaml': set('s3', 'shop', 'storage/pvc'), ...needsValues })).toEqual(['render-error']);
});

testWithTools('names that come of the directories that fit collide with no set and not with each other', async () => {
  const files = {
    'sets/s3.yaml': set('s3', 'shop-{{.provider}}', 'storage/{{.provider}}'),
    'sets/minio.yaml': set('minio', 'shop-minio', 'storage/minio'),
    'storage/minio/app.yaml': application('store', { source: remoteChart }),
    'storage/ceph/app.yaml': application('store', { source: remoteChart, project: 'ceph' }),
  };
  expect((await checkTree(files)).findings.filter(({ rule }) => rule === 'duplicate-name')).toEqual([]);
});
