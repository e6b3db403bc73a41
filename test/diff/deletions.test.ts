import { expect, test } from 'vitest';
import { deploying, diffOf, finalizers, namespace, pruning, syncOptions } from '../support/diff.ts';
import { configMap, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import recorded from './deletions.json' with { type: 'json' };

// deletions.json has, for each story, what had become of each object after each step on Argo CD 3.4.3.

const map = (name, metadata = {}) => configMap(name, { key: 'value' }, metadata);
const stay = map('stay');
const plain = map('plain');
const hook = map('hook', { annotations: { 'argocd.argoproj.io/hook': 'Sync' } });
const extraneous = map('ignore-extraneous', {
  annotations: { 'argocd.argoproj.io/compare-options': 'IgnoreExtraneous' },
});
const crd = (story) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `widgets.${story}.example.com` },
});
const guarded = (story) => [
  plain,
  map('prune-false', syncOptions('Prune=false')),
  map('delete-false', syncOptions('Delete=false')),
  map('helm-keep', { annotations: { 'helm.sh/resource-policy': 'keep' } }),
  extraneous,
  hook,
  crd(story),
  namespace(`${story}-own`),
];
const withOptions = (...options) => ({ ...pruning, syncOptions: options });

/** Each kind of story gives the files before and after, below a folder of the story's name. */
const removed =
  (objects, policy = pruning, left = [stay]) =>
  (story) => [
    { 'app.yaml': deploying(story, `${story}/app`, story, policy), 'app/all.yaml': [stay, ...objects] },
    { 'app/all.yaml': left },
  ];

const child =
  (objects, { metadata = { finalizers }, policy = pruning, parent = pruning, renames, after } = {}) =>
  (story) => {
    const kid = (name) => deploying(`${story}-${name}`, `${story}/child`, story, policy, metadata);
    return [
      {
        'app.yaml': deploying(story, `${story}/parent`, story, parent),
        'parent/all.yaml': [stay, kid('old')],
        'child/all.yaml': objects,
      },
      { 'parent/all.yaml': renames ? [stay, kid('new')] : [stay], ...after },
    ];
  };

const edited = (policy, edit, files) => (story) => {
  const app = deploying(story, `${story}/app`, story, policy);
  const spec = { ...app.spec, ...edit(story) };
  return [{ 'app.yaml': app, ...(files ?? { 'app/all.yaml': [plain] }) }, { 'app.yaml': { ...app, spec } }];
};
const toNamespace = (story) => ({
  destination: { server: 'https://kubernetes.default.svc', namespace: `${story}-new` },
});
const toRelease = (story) => ({ source: { repoURL, path: `${story}/app`, helm: { releaseName: 'new' } } });
const chart = {
  'app/Chart.yaml': { apiVersion: 'v2', name: 'c', version: '1.0.0' },
  'app/templates/a.yaml': map('{{ .Release.Name }}'),
};

const moved = (metadata) => (story) => [
  {
    'app.yaml': ['old', 'new'].map((side) => deploying(`${story}-${side}`, `${story}/${side}`, story)),
    'old/all.yaml': [map('a'), map('moved', metadata)],
    'new/all.yaml': [map('b')],
  },
  { 'old/all.yaml': [map('a')], 'new/all.yaml': [map('b'), map('moved', metadata)] },
];

const stories = {
  'removed-no-prune': removed([plain], { automated: {} }),
  'removed-prune': removed(guarded('removed-prune')),
  'removed-app-prune-false': removed([plain, map('prune-true', syncOptions('Prune=true'))], withOptions('Prune=false')),
  'removed-only-ignore-extraneous': removed([extraneous]),
  'removed-only-hook': removed([hook]),
  'removed-prune-true-without-prune': removed([map('plain', syncOptions('Prune=true'))], {
    automated: {},
    syncOptions: ['Prune=true'],
  }),
  emptied: removed([], pruning, []),
  'emptied-allowed': removed([], { automated: { prune: true, allowEmpty: true } }, []),
  'emptied-but-for-a-hook': removed([], pruning, [hook]),
  'all-renamed': removed([], pruning, [map('other')]),
  'removed-containers': (story) => {
    const inner = map('protected', { namespace: `${story}-own`, ...syncOptions('Prune=false,Delete=false') });
    return removed([crd(story), namespace(`${story}-own`), inner])(story);
  },
  'prune-confirm': removed([plain, map('guarded', syncOptions('Prune=confirm'))]),
  'prune-confirm-app': removed([plain, map('guarded')], withOptions('Prune=confirm')),
  'path-gone': edited({ automated: { prune: true, allowEmpty: true } }, () => ({ source: { repoURL, path: 'gone' } }), {
    'app/all.yaml': [stay],
  }),
  'child-removed': child([plain], { metadata: {} }),
  'child-removed-finalizer': child(guarded('child-removed-finalizer')),
  'child-removed-background': child([plain], { metadata: { finalizers: [`${finalizers[0]}/background`] } }),
  'child-removed-parent-no-prune': child([plain], { parent: { automated: {} } }),
  'child-removed-prune-false': child([plain], { metadata: { finalizers, ...syncOptions('Prune=false') } }),
  'child-removed-delete-false': child([plain], { metadata: { finalizers, ...syncOptions('Delete=false') } }),
  'child-removed-option-delete-false': child([plain], { policy: withOptions('Delete=false') }),
  'child-removed-child-no-prune': child([plain], { policy: { automated: {} } }),
  'child-removed-confirm': child([plain, map('guarded', syncOptions('Delete=confirm'))]),
  'child-removed-with-its-folder': child([plain], { after: { child: null } }),
  'created-namespace': child([plain], { policy: withOptions('CreateNamespace=true') }),
  'child-renamed': child([plain], { metadata: {}, renames: true }),
  'child-renamed-finalizer-a': child([plain], { renames: true }),
  'child-renamed-parent-no-prune': child([plain], { parent: { automated: {} }, renames: true }),
  'namespace-changed': edited(pruning, toNamespace),
  'namespace-changed-no-prune': edited({ automated: {} }, toNamespace),
  'namespace-changed-old-not-permitted': (story) => {
    const [before, after] = edited(pruning, () => ({ ...toNamespace(story), project: story }))(story);
    const spec = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: `${story}-new` }] };
    const project = {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: story, namespace: 'argocd' },
      spec,
    };
    return [before, { 'app.yaml': [after['app.yaml'], project] }];
  },
  'namespace-changed-same-revision-self-heal': edited({ automated: { prune: true, selfHeal: true } }, toNamespace),
  'moved-old-first': moved({}),
  'moved-protected': moved(syncOptions('Prune=false')),
};

const chartStories = {
  'release-changed': edited(pruning, toRelease, chart),
  'release-changed-no-prune': edited({ automated: {} }, toRelease, chart),
};

async function expectAsRecorded(table) {
  const side = (index) =>
    Object.fromEntries(
      Object.entries(table).flatMap(([story, files]) =>
        Object.entries(files(story)[index]).map(([path, content]) => [`${story}/${path}`, content]),
      ),
    );
  const { applications } = await diffOf(side(0), side(1));
  for (const story of Object.keys(table)) {
    const resources = applications.filter(({ root }) => root.startsWith(`${story}/`)).flatMap((each) => each.resources);
    const deletionOf = (object) =>
      resources.find(({ kind, name, action }) => `${kind}/${name}` === object && action === 'delete');
    const predicted = (objects, fateOf) =>
      Object.fromEntries(Object.keys(objects).map((object) => [object, fateOf(deletionOf(object), object)]));
    const [first, last] = [recorded[story][0], recorded[story].at(-1)];
    const inTheEnd = (deletion) => (!deletion ? 'kept' : deletion.recreated ? 'recreated' : 'gone');
    expect.soft(predicted(last, inTheEnd), story).toEqual(last);
    const goesAtOnce = (deletion) => deletion?.removal.when === 'merge';
    expect.soft(predicted(first, goesAtOnce), story).toEqual(predicted(first, (_, object) => first[object] !== 'kept'));
  }
}

test('each object fares as it did on a real Argo CD', () => expectAsRecorded(stories));

testWithTools('so does that of a release with a new name', () => expectAsRecorded(chartStories));
