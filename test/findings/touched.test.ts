import { describe, expect, test } from 'vitest';
import { checkFolder } from '../support/check.ts';
import { bystander, databases, harmless, pruningApp, sopsValues } from '../support/claims.ts';
import { application, configMap, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, git, scratch, toYaml, writeTree } from '../support/tree.ts';

/** The new errors and warnings, which must be the same with and without `affected`. */
async function gate(files, change, prepare = (_folder) => {}) {
  const folder = scratch();
  commit(folder, { ...bystander, ...files });
  prepare(folder);
  const base = git(folder, 'rev-parse', 'HEAD');
  writeTree(change, folder);
  const [all, some] = await Promise.all(
    [false, true].map(async (affected) => {
      const { findings } = await checkFolder(folder, { base, affected });
      const found = findings.filter((each) => each.new && each.severity !== 'notice');
      return found.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
    }),
  );
  expect(some).toEqual(all);
  return all;
}

const unchecked = (text) => [expect.stringMatching(new RegExp(`^warning unchecked-source: Not checked: .*${text}`))];
const db = (source) => ({ 'apps/db.yaml': pruningApp('db', source) });
const { helm, kustomize, directory } = databases;

describe('a chart with a dependency that is not fetched', () => {
  const chart = (version, own = '1.0.0') => ({
    'db/Chart.yaml': {
      apiVersion: 'v2',
      name: 'db',
      version: own,
      dependencies: [{ name: 'redis', version, repository: remoteChart.repoURL }],
    },
  });
  const files = { ...db(), ...helm.files, ...chart('1.0.0') };

  testWithTools.for([
    ['its version', chart('2.0.0')],
    ['its values', { 'db/values.yaml': { persistent: true, redis: { replicas: 1 } } }],
    ['its inline values', db({ helm: { valuesObject: { global: { a: 'b' } } } })],
    ['the release name', db({ helm: { releaseName: 'other' } })],
  ])('is touched by %s', async ([, change]) => expect(await gate(files, change)).toEqual(unchecked('redis')));

  testWithTools.for([
    ["the chart's own template", { 'db/templates/config.yaml': configMap('db', { a: 'b' }) }],
    ["the chart's own values and version", { ...chart('1.0.0', '1.1.0'), 'db/values.yaml': { persistent: 'always' } }],
    ['a README', { 'db/README.md': 'The database.' }],
  ])('is not touched by %s', async ([, change]) => expect(await gate(files, change)).toEqual([]));

  testWithTools.for([helm.loss, db({ helm: { valuesObject: { persistent: false } } })])(
    'hides no loss of its own',
    async (change) => expect(await gate(files, change)).toEqual([expect.stringContaining('error data-loss')]),
  );
});

testWithTools('a remote base is touched by a patch, and not by a manifest of its own beside it', async () => {
  const listing = (more, ...resources) => ({
    'db/kustomization.yaml': {
      resources: ['https://example.com/team/base.git//db', 'claim.yaml', 'config.yaml', ...resources],
      ...more,
    },
  });
  const files = { ...db(), ...kustomize.files, ...listing({}) };
  expect(await gate(files, listing({ images: [{ name: 'db', newTag: 'v2' }] }))).toEqual(unchecked('base.git'));
  expect(await gate(files, { ...listing({}, 'more.yaml'), 'db/more.yaml': configMap('more') })).toEqual([]);
});

describe('a remote chart', () => {
  const at = (source, spec = {}) => ({
    'apps/db.yaml': application('db', { source: { ...remoteChart, ...source }, ...spec }),
  });
  const lent = {
    'apps/db.yaml': application('db', {
      sources: [
        { ...remoteChart, helm: { valueFiles: ['$values/values/db.yaml'] } },
        { repoURL, ref: 'values' },
      ],
    }),
    'values/db.yaml': 'a: 1\n',
  };

  test('is touched by its values, but not by a comment in them or by the rest of the Application', async () => {
    expect(await gate(lent, { 'values/db.yaml': 'a: 2\n' })).toEqual(unchecked('web 1.4.0'));
    expect(await gate(lent, { 'values/db.yaml': '# One.\na: 1\n' })).toEqual([]);
    expect(await gate(at({}), at({}, { revisionHistoryLimit: 3 }))).toEqual([]);
  });

  test('is touched when it is added, or replaced by files', async () => {
    expect(await gate({}, at({}))).toEqual(unchecked('web 1.4.0'));
    expect(await gate(at({}), { ...db(), ...directory.files })).toEqual(unchecked('on the base'));
  });

  test('is accepted like any finding', async () => {
    const suppress = [{ rule: 'unchecked-source', application: 'db', reason: 'private' }];
    expect(await gate(at({}), { ...at({ targetRevision: '2.0.0' }), '.argo-lookout.yaml': { suppress } })).toEqual([]);
  });

  test('that is left alone counts only when the settings give the rule a severity, and is old then', async () => {
    const folder = scratch();
    const base = commit(folder, {
      ...bystander,
      ...at({}),
      '.argo-lookout.yaml': { rules: { 'unchecked-source': 'error' } },
    });
    const { findings } = await checkFolder(writeTree(harmless, folder), { base });
    expect(findings.filter(({ rule }) => rule === 'unchecked-source')).toMatchObject([
      { severity: 'error', new: false },
    ]);
  });
});

test('Jsonnet is touched through what it imports', async () => {
  const files = {
    ...db({ directory: { jsonnet: { libs: ['vendor'] } } }),
    'db/main.jsonnet': "import '../lib/db.libsonnet'",
    'lib/db.libsonnet': 'import "kube/claim.libsonnet"',
    'lib/other.libsonnet': '{}',
    'vendor/kube/claim.libsonnet': '{a: 1}',
  };
  expect(await gate(files, { 'vendor/kube/claim.libsonnet': '{}' })).toEqual(unchecked('Jsonnet'));
  expect(await gate(files, { 'lib/other.libsonnet': '{a: 1}' })).toEqual([]);
});

test('a plugin is touched by any file in its folder', async () => {
  const files = { ...db({ plugin: { name: 'cdk8s' } }), 'db/config.yaml': configMap('db'), 'db/src/main.py': 'a' };
  expect(await gate(files, { 'db/src/main.py': 'b' })).toEqual(unchecked('plugin'));
  expect(await gate(files, harmless)).toEqual([]);
});

testWithTools('encrypted values are touched only by an edit to them', async () => {
  const files = {
    ...db({ helm: { valueFiles: ['secrets.yaml'] } }),
    ...helm.files,
    'db/secrets.yaml': sopsValues('a'),
  };
  expect(await gate(files, { 'db/secrets.yaml': sopsValues('b') })).toEqual(unchecked('encrypted'));
  expect(await gate(files, { 'db/values.yaml': { persistent: true, a: 'b' } })).toEqual([]);
  expect(await gate(files, helm.loss)).toEqual([expect.stringContaining('error data-loss')]);
  const withSwitch = { 'db/secrets.yaml': { ...sopsValues('a'), persistent: 'ENC[AES256_GCM,data:a,type:bool]' } };
  expect(await gate({ ...files, ...withSwitch }, helm.loss)).toEqual(unchecked('encrypted'));
  const invalid = { 'db/templates/config.yaml': configMap('db', {}, { labels: { team: 'a b' } }) };
  expect(await gate(files, invalid)).toEqual([expect.stringContaining('error invalid-resource')]);
});

testWithTools('a source that did not render on the base cannot be compared', async () => {
  const files = { ...db(), ...kustomize.files, 'db/kustomization.yaml': { resources: ['claim.yaml', 'gone.yaml'] } };
  expect(await gate(files, kustomize.loss)).toEqual(unchecked('on the base'));
});

describe('a manifest that nothing in sight reads', () => {
  const terraform = 'resource "argocd_application" "db" {\n  path = "db"\n}\n';

  test('may be deployed by Applications in another language that name its folder', async () => {
    const files = { 'infra/main.tf': terraform, ...directory.files, 'other/config.yaml': configMap('a') };
    expect(await gate(files, directory.loss)).toEqual(unchecked('It may deploy db/claim.yaml'));
    expect(await gate(files, { 'other/config.yaml': configMap('b') })).toEqual([]);
  });

  testWithTools('may be a value file whose name is unknown', async () => {
    const { metadata, spec } = pruningApp('db', {
      helm: { valueFiles: ['{{metadata.annotations.values}}'], ignoreMissingValueFiles: true },
    });
    const generators = [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }];
    const set = setOf(metadata, { generators, template: { metadata: { name: 'db-{{name}}' }, spec } });
    const files = { 'apps/db.yaml': set, ...helm.files, 'db/eu/prod.yaml': { a: 1 } };
    expect(await gate(files, { 'db/eu/prod.yaml': { persistent: false } })).toEqual(
      unchecked('It may deploy db/eu/prod.yaml'),
    );
  });
});

describe('clusters that Git does not show', () => {
  const { metadata, spec } = pruningApp('db');
  const selecting = (matchLabels) => ({
    'apps/db.yaml': setOf(metadata, {
      generators: [{ clusters: { selector: { matchLabels } } }],
      template: {
        metadata: { name: 'db-{{name}}' },
        spec: { ...spec, destination: { server: '{{server}}', namespace: 'shop' } },
      },
    }),
  });
  const sealed = (env) => ({
    'apps/prod.yaml': {
      apiVersion: 'bitnami.com/v1alpha1',
      kind: 'SealedSecret',
      metadata: { name: 'prod' },
      spec: {
        encryptedData: { server: 'abc' },
        template: { metadata: { labels: { 'argocd.argoproj.io/secret-type': 'cluster', env } } },
      },
    },
  });
  const files = { ...directory.files, ...selecting({ env: 'prod', tier: 'a' }) };

  test('may be dropped by a narrower selector, and not by a wider one', async () => {
    expect(await gate(files, selecting({ env: 'prd', tier: 'a' }))).toEqual(unchecked('env=prd'));
    expect(await gate(files, selecting({ env: 'prod' }))).toEqual([]);
  });

  test('are known by their labels once the settings give the rest', async () => {
    const unlisted = { ...directory.files, ...selecting({ env: 'prod' }), ...sealed('prod') };
    expect(await gate(unlisted, sealed('prd'))).toEqual(unchecked('registers a cluster'));
    const listed = { '.argo-lookout.yaml': { clusters: [{ name: 'prod', server: 'https://prod.example.com' }] } };
    expect((await gate({ ...unlisted, ...listed }, sealed('prd')))[0]).toContain('error data-loss');
  });
});

describe('an edited revision', () => {
  const release = (folder) => {
    git(folder, 'tag', 'v1');
    commit(folder, {
      'values/db.yaml': { persistent: false },
      'argo/db.yaml': pruningApp('db', { targetRevision: 'v2', helm: { valueFiles: ['/values/db.yaml'] } }),
    });
    git(folder, 'tag', 'v2');
  };
  const common = { ...helm.files, 'values/db.yaml': { persistent: true } };

  testWithTools('is read from Git for the value files that it lends', async () => {
    const at = (targetRevision) => ({
      'apps/db.yaml': application('db', {
        syncPolicy: pruningApp('db').spec.syncPolicy,
        sources: [
          { repoURL, path: 'db', targetRevision, helm: { valueFiles: ['$values/values/db.yaml'] } },
          { repoURL, ref: 'values', targetRevision },
        ],
      }),
    });
    const lend = (folder) => {
      git(folder, 'tag', 'v1');
      git(folder, 'tag', 'v2', commit(folder, { 'values/db.yaml': { persistent: false } }));
    };
    expect(await gate({ ...common, ...at('v1') }, at('v2'), lend)).toEqual([
      expect.stringContaining('error data-loss'),
    ]);
  });

  testWithTools('of a parent is followed to the revisions that it edits in turn', async () => {
    const at = (targetRevision) => ({ 'root.yaml': pruningApp('argo', { targetRevision }) });
    const child = {
      'argo/db.yaml': pruningApp('db', { targetRevision: 'v1', helm: { valueFiles: ['/values/db.yaml'] } }),
    };
    expect(await gate({ ...common, ...child, ...at('v1') }, at('v2'), release)).toEqual([
      expect.stringContaining('error data-loss'),
    ]);
  });

  test('of a git generator is read from Git, and so are the Applications that it drops', async () => {
    const at = (revision) => ({
      'apps/set.yaml': setOf(pruningApp('all').metadata, {
        generators: [{ git: { repoURL, revision, directories: [{ path: 'd*' }] } }],
        template: { metadata: { name: '{{path}}' }, spec: pruningApp('{{path}}', { targetRevision: revision }).spec },
      }),
    });
    const drop = (folder) => {
      git(folder, 'tag', 'v1');
      git(folder, 'tag', 'v2', commit(folder, { db: null }));
    };
    const files = { ...at('v1'), ...directory.files, 'dns/config.yaml': configMap('dns') };
    expect((await gate(files, at('v2'), drop))[0]).toContain('error data-loss');
    expect(await gate(files, at('next'), drop)).toContainEqual(unchecked('no tag or commit next')[0]);
  });

  testWithTools('is read from Git when only its values are edited, or its file is renamed', async () => {
    const at = (targetRevision, valuesObject) => pruningApp('db', { targetRevision, helm: { valuesObject } });
    const rename = (folder) => {
      git(folder, 'tag', 'v1');
      commit(folder, {
        'db/templates/claim.yaml': helm.files['db/templates/claim.yaml'].replace('persistent', 'durable'),
      });
      git(folder, 'tag', 'v2');
    };
    const files = { ...helm.files, 'db/values.yaml': {}, 'apps/db.yaml': at('v1', { persistent: true }) };
    const lost = [expect.stringContaining('error data-loss')];
    const gateOf = async (change) => (await gate(files, change, rename)).filter((each) => !each.includes('lost-value'));
    expect(await gateOf({ 'apps/db.yaml': at('v1', { durable: true }) })).toEqual(lost);
    expect(await gateOf({ 'apps/db.yaml': null, 'apps/prod.yaml': at('v2', { persistent: true }) })).toEqual(lost);
  });

  test('that is a branch cannot be compared', async () => {
    expect(await gate({ ...db(), ...directory.files }, db({ targetRevision: 'next' }))).toEqual(
      unchecked('no tag or commit next'),
    );
    expect(await gate({ ...db(), ...directory.files }, db({ targetRevision: 'main' }))).toEqual([]);
  });
});

testWithTools('a resource behind an API that Git does not show is touched by its template', async () => {
  const guarded = (size) => ({
    'db/templates/cluster.yaml': `{{ if .Capabilities.APIVersions.Has "example.com/v1" }}\n${toYaml({ apiVersion: 'example.com/v1', kind: 'Database', metadata: { name: 'db' }, spec: { size } })}{{ end }}\n`,
  });
  const files = { ...db(), ...helm.files, ...guarded(1) };
  expect(await gate(files, guarded(2))).toEqual(unchecked('edits Database'));
  expect(await gate(files, { 'db/templates/cluster.yaml': null })).toEqual(unchecked('takes away Database'));
  expect(await gate(files, { 'db/templates/config.yaml': configMap('db', { a: 'b' }) })).toEqual([]);
});

test('a mistyped URL is not taken for this repository in silence', async () => {
  const slip = { repoURL: repoURL.replace('gitops', 'gitpos') };
  const change = { ...db(slip), 'apps/web.yaml': pruningApp('web', slip) };
  expect(await gate({ ...db(), ...directory.files }, change)).toContainEqual(unchecked('no known address')[0]);
});

test('a plugin is touched by a file that it names outside its folder', async () => {
  const files = { ...db({ plugin: { name: 'helmfile' } }), 'db/helmfile.yaml': { values: ['../values/db.yaml'] } };
  const values = (a) => ({ 'values/db.yaml': { a } });
  expect(await gate({ ...files, ...values(1) }, values(2))).toEqual(unchecked('It may deploy values/db.yaml'));
  expect(await gate({ ...files, ...values(1) }, { 'values/other.yaml': { a: 1 } })).toEqual([]);
});

test('a file that is excluded cannot break a source in silence', async () => {
  const files = { ...db(), ...directory.files, '.argo-lookout.yaml': { exclude: ['db/new.yaml'] } };
  expect(await gate(files, { 'db/new.yaml': 'apiVersion: v1\nkind: A\nmetadata: [' })).toEqual(
    unchecked('not valid YAML'),
  );
});

test('an Application that leaves only Git goes on syncing its files', async () => {
  const files = { ...db(), ...directory.files };
  expect(await gate(files, { 'apps/db.yaml': null, ...directory.loss })).toEqual(
    unchecked('leaves Git but not the cluster'),
  );
  expect(await gate(files, { 'apps/db.yaml': null, db: null })).toEqual([]);
});

test('an error that a placeholder may account for is told of when it is new', async () => {
  const app = toYaml(pruningApp('db')).replace('selfHeal: true', 'selfHeal: <HEAL>');
  expect(await gate({ ...db(), ...directory.files }, { 'apps/db.yaml': app })).toEqual(unchecked('would be an error'));
  expect(await gate({ 'apps/db.yaml': app, ...directory.files }, harmless)).toEqual([]);
});
