import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect } from 'vitest';
import which from 'which';
import { helmRepository, useHelmHome } from '../render/servers.ts';
import { bystander, claim, databases, harmless, pruning, pruningApp, sopsValues } from '../support/claims.ts';
import { fakeGitHub } from '../support/fake-github.ts';
import { useAction } from '../support/fake-github-runner.ts';
import { application, configMap, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { git, scratch, toYaml } from '../support/tree.ts';

const action = useAction();
const settings = (more = {}) => ({ '.argo-lookout.yaml': { repoUrls: [repoURL], ...more } });
const db = { 'apps/db.yaml': pruningApp('db') };
const { directory, helm, kustomize } = databases;

beforeEach(useHelmHome);

/** Plays a pull request in a shallow clone, and gives its exit code and its new errors and warnings. */
async function play(files, change, { inputs, prepare = (_repository) => {}, ...options } = {}) {
  const github = await fakeGitHub({ ...settings(), ...bystander, ...files });
  prepare(github.repository);
  github.repository.push('feature', change);
  const run = await action(github, {
    ...options,
    inputs: { comment: false, review: false, affected: true, ...inputs },
  });
  const found = (run.report?.findings ?? []).filter((each) => each.new && each.severity !== 'notice');
  return [run.code, ...found.map(({ severity, rule }) => `${severity} ${rule}`)];
}

/** The harmful change gets this verdict, and an edit elsewhere passes under the same conditions. */
async function expectGate(files, change, verdict, options = {}) {
  expect([await play(files, change, options), await play(files, harmless, options)]).toEqual([verdict, [0]]);
}

function onlyGit() {
  const folder = scratch();
  symlinkSync(which.sync('git'), join(folder, 'git'));
  return { env: { PATH: folder } };
}

test.for([
  ['Helm', helm],
  ['Kustomize', kustomize],
  [
    'Kustomize, for a file that is only unlisted',
    {
      ...kustomize,
      loss: { 'db/kustomization.yaml': { resources: ['config.yaml'] } },
      besides: ['warning orphan-file'],
    },
  ],
])('without %s', ([, { files, loss, besides = [] }]) =>
  expectGate({ ...db, ...files }, loss, [1, 'error unchecked-source', ...besides], onlyGit()),
);

describe('a remote chart', () => {
  const remote = { inputs: { remote: true } };
  const at = (url, targetRevision) => ({
    'apps/db.yaml': application('db', { source: { repoURL: url, chart: 'web', targetRevision }, syncPolicy: pruning }),
  });
  const files = {
    'templates/claim.yaml': `{{ if eq .Chart.Version "1.0.0" }}\n${toYaml(claim)}{{ end }}\n`,
    'templates/config.yaml': configMap('db'),
  };

  test('that drops a claim, is not fetched, or has no such version', async () => {
    const { url } = await helmRepository(files);
    expect(await play(at(url, '1.0.0'), at(url, '1.1.0'), remote)).toEqual([1, 'error data-loss']);
    expect(await play(at(url, '1.0.0'), at(url, '1.1.0'))).toEqual([0, 'warning unchecked-source']);
    await expectGate(at(url, '1.0.0'), at(url, '9.9.9'), [1, 'error render-error'], remote);
  });

  test('whose repository is down, or refuses the login', async () => {
    const [down, locked] = [await helmRepository(files), await helmRepository(files, 'Basic b3RoZXI=')];
    down.stop();
    for (const { url } of [down, locked])
      await expectGate(at(url, '1.0.0'), at(url, '1.1.0'), [1, 'error unchecked-source'], remote);
  });
});

describe('the base', () => {
  const lost = [1, 'error data-loss'];

  test('of a sparse checkout is read from Git', () =>
    expectGate({ ...db, ...directory.files }, directory.loss, lost, {
      checkout: { filter: 'blob:none' },
      before: (folder) => git(folder, 'sparse-checkout', 'set', 'apps'),
    }));

  test('of a checkout that another user owns is read too', ({ skip }) => {
    skip(process.getuid?.() !== 0, 'Only root can give a folder away.');
    const before = (folder) => execFileSync('chown', ['-R', '65534', folder]);
    return expectGate({ ...db, ...directory.files }, directory.loss, lost, { before });
  });

  test('with a typo in its settings is read under those of the head', async () => {
    const files = { ...db, ...directory.files, ...settings({ rulez: {} }) };
    expect(await play(files, { ...directory.loss, ...settings() })).toEqual(lost);
    expect(await play(files, settings())).toEqual([0]);
  });
});

describe('a promotion from one tag to the next', () => {
  const at = (targetRevision) => ({ 'apps/db.yaml': pruningApp('db', { targetRevision }) });
  const files = { ...at('v1'), ...directory.files };
  const prepare = (repository) => {
    git(repository.folder, 'tag', 'v1');
    repository.push('main', { 'db/config.yaml': configMap('db', { a: 'b' }) });
    git(repository.folder, 'tag', 'v2');
    repository.push('main', directory.loss);
    git(repository.folder, 'tag', '--annotate', '--message=Release', 'v3');
    // The checkout is no guide to what the tags hold.
    repository.push('main', directory.files);
  };

  test('is judged by what the tags hold', async () => {
    await expectGate(files, at('v3'), [1, 'error data-loss'], { prepare });
    expect(await play(files, at('v2'), { prepare, checkout: { persist: false } })).toEqual([0]);
  });

  test('is a warning when the tag is not there yet, and an error for a commit that does not exist', async () => {
    expect(await play(files, at('v4'), { prepare })).toEqual([0, 'warning unchecked-source']);
    expect(await play(files, at('0123456789abcdef'.repeat(3).slice(0, 40)), { prepare })).toEqual([
      1,
      'error render-error',
    ]);
  });
});

test('an encrypted values file that no template reads hides nothing', () => {
  const app = { 'apps/db.yaml': pruningApp('db', { helm: { valueFiles: ['secrets.yaml'] } }) };
  return expectGate({ ...app, ...helm.files, 'db/secrets.yaml': sopsValues('a') }, helm.loss, [1, 'error data-loss']);
});

test.for(['legacy', 'examples'])('a folder named %s lowers a loss to a warning, and no further', (folder) =>
  expectGate({ [`${folder}/db.yaml`]: pruningApp('db'), ...directory.files }, directory.loss, [0, 'warning data-loss']),
);

test.for([{ rules: { 'data-loss': 'off' } }, { exclude: ['apps/db.yaml'] }])(
  '%j holds only once merged',
  async (own) => {
    const files = { ...db, ...directory.files };
    expect(await play(files, { ...directory.loss, ...settings(own) })).toEqual([1, 'error data-loss']);
    expect(await play(files, { ...harmless, ...settings(own) })).toEqual([0]);
  },
);

test('with only-new false, a change can still accept an old finding', async () => {
  const files = { 'apps/db.yaml': pruningApp('db') };
  const inputs = { 'only-new': false, affected: false };
  expect(await play(files, harmless, { inputs })).toEqual([1]);
  expect(await play(files, settings({ exclude: ['apps/db.yaml'] }), { inputs })).toEqual([0]);
});

describe('a mistyped label of a cluster Secret', () => {
  const cluster = (name, tier) => ({
    [`apps/${name}.yaml`]: {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name, labels: { 'argocd.argoproj.io/secret-type': 'cluster', tier } },
      stringData: { name, server: `https://${name}.example.com` },
    },
  });
  const { spec } = pruningApp('db', { helm: { valueFiles: ['values-{{name}}.yaml'] } });
  const files = {
    ...helm.files,
    ...cluster('prod', 'workload'),
    'root.yaml': pruningApp('apps'),
    'db/values-prod.yaml': { persistent: true },
    'apps/db.yaml': setOf(
      { name: 'db', namespace: 'argocd' },
      {
        generators: [{ clusters: { selector: { matchLabels: { tier: 'workload' } } } }],
        template: {
          metadata: { name: 'db-{{name}}' },
          spec: { ...spec, destination: { server: '{{server}}', namespace: 'shop' } },
        },
      },
    ),
  };
  const listed = settings({
    clusters: [{ name: 'prod', server: 'https://prod.example.com', labels: { tier: 'workload' } }],
  });

  test.for([
    ['with a stand-in at hand', {}],
    ['that the clusters setting lists too', listed],
  ])('%s', async ([, more]) => {
    expect((await play({ ...files, ...more }, cluster('prod', 'workloads'))).slice(0, 2)).toEqual([
      1,
      'error data-loss',
    ]);
    expect(await play({ ...files, ...more }, harmless)).toEqual([0]);
  });
});
