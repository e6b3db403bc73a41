import { expect, test } from 'vitest';
import { missingSkipDryRun as rule } from '../../src/rules/missing-skip-dry-run.ts';
import { checkChange, findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, remoteChart } from '../support/manifests.ts';

const object = (apiVersion, kind, spec = {}) => ({ apiVersion, kind, metadata: { name: 'a' }, spec });
const template = object('templates.gatekeeper.sh/v1', 'ConstraintTemplate', {
  crd: { spec: { names: { kind: 'NeedsOwner' } } },
});
const constraint = object('constraints.gatekeeper.sh/v1beta1', 'NeedsOwner');
const composite = object('apiextensions.crossplane.io/v1', 'CompositeResourceDefinition', {
  group: 'example.com',
  claimNames: { kind: 'Db' },
});
const graph = object('kro.run/v1alpha1', 'ResourceGraphDefinition', { schema: { kind: 'Site' } });
const subscription = object('operators.coreos.com/v1alpha1', 'Subscription', { name: 'cluster-logging' });
const provider = object('pkg.crossplane.io/v1', 'Provider', { package: 'xpkg.example.com/upbound/provider-aws-s3:v1' });
const child = application('certs', { source: { ...remoteChart, chart: 'cert-manager' } });
const treeOf = (resources, spec) => ({ 'app.yaml': application('web', spec), 'web/all.yaml': resources });
const severities = async (files) => (await findingsOf(rule, files)).map(({ severity }) => severity);

test.each([
  [template, constraint, ['warning']],
  [template, { ...constraint, kind: 'NeedsTeam' }, []],
  [composite, object('example.com/v1', 'Db'), ['warning']],
  [graph, object('kro.run/v1alpha1', 'Site'), ['warning']],
  [subscription, object('logging.openshift.io/v1', 'ClusterLogging'), ['notice']],
  [subscription, object('operators.coreos.com/v1', 'OperatorGroup'), []],
  [{ ...subscription, spec: { name: 'lvms-operator' } }, object('operator.openshift.io/v1', 'LVMSCluster'), ['notice']],
  [child, object('cert-manager.io/v1', 'ClusterIssuer'), ['notice']],
  [child, object('monitoring.coreos.com/v1', 'PodMonitor'), []],
  [provider, object('s3.aws.upbound.io/v1beta1', 'Bucket'), ['notice']],
  [provider, object('rds.aws.upbound.io/v1beta1', 'Instance'), []],
])('case %#', async (maker, resource, expected) => {
  expect(await severities(treeOf([maker, resource]))).toEqual(expected);
});

test("the Application's option counts from Argo CD 3.1", async () => {
  const tree = treeOf([template, constraint], { syncPolicy: { syncOptions: ['SkipDryRunOnMissingResource=true'] } });
  expect(await severities(tree)).toEqual([]);
  expect(await severities({ ...tree, '.argo-lookout.yaml': { argocdVersion: '3.0' } })).toEqual(['warning']);
});

test('a CRD in Git ends it', async () => {
  const spec = { group: 'constraints.gatekeeper.sh', names: { kind: 'NeedsOwner' }, versions: [{ name: 'v1beta1' }] };
  const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', spec);
  expect(await severities(treeOf([template, constraint, crd]))).toEqual([]);
});

test('it is a notice when the base has the template already', async () => {
  const { findings } = await checkChange(treeOf([template]), treeOf([template, constraint]), [rule]);
  expect(findings).toMatchObject([{ severity: 'notice', new: true }]);
});

test('--fix annotates the resource', async () => {
  const { applied, result } = await fixTree(treeOf([template, constraint]), [rule]);
  expect(applied).toMatchObject([{ description: 'annotate it with SkipDryRunOnMissingResource=true' }]);
  expect(result.findings).toEqual([]);
});
