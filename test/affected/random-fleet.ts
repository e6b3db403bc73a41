import { application, argocdCm, configMap, hpa, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

// A fleet is a choice for each of these knobs. Names come from small pools, so that Applications meet each other often.

const no = undefined;
const replicasRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] };
const noteRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/metadata/annotations/example.com/note'] };
const widgetRule = { group: 'example', kind: 'Widget', jsonPointers: ['/spec/size'] };
const lowerCaseRule = { group: 'example.com', kind: 'widget', jsonPointers: ['/spec/size'] };
const imageRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/template/spec/containers/0/image'] };

const specKnobs = {
  options: [
    [],
    [],
    ['CreateNamespace=true'],
    ['RespectIgnoreDifferences=true'],
    ['ServerSideApply=true'],
    ['FailOnSharedResource=true'],
  ],
  automated: [no, { prune: true }, { prune: true, selfHeal: true }],
  ignore: [no, no, [replicasRule], [noteRule], [widgetRule], [imageRule], [lowerCaseRule]],
  project: ['default', 'team', 'tean'],
};

const applicationKnobs = {
  ...specKnobs,
  exists: [true, true, true, true, true, false],
  cluster: ['east', 'east', 'west'],
  namespace: ['shop', 'shop', 'bank', 'mail', 'news'],
  // Where its manifest stands: with the others, alone, in a folder for an environment, or below a parent.
  home: ['argocd', 'argocd', 'apps/NAME', 'apps/NAME', 'envs/prod', 'envs/dev', 'children', 'children'],
  tool: ['directory', 'directory', 'kustomize', 'helm'],
  // What only that tool can do.
  usesBase: [false, true],
  prefix: [no, no, 'x-'],
  movesTo: [no, no, no, 'shop', 'bank'],
  usesValues: [false, true],
  dependency: [no, 'cache', 'queue'],
  guards: [no, no, 'config', 'claim', 'crd'],
  configIn: [no, no, no, 'shop', 'bank'],
  role: [no, no, 'reader', 'x-reader'],
  chart: [no, no, no, no, no, no, '1.4.0', '1.5.0'],
  comment: [no, no, no, 'missing-create-namespace', 'missing-respect-ignore'],
  broken: [false, false, false, false, false, false, false, true],
  spare: [no, 'one', 'two'],
  workload: [no, 'web', 'web', 'api'],
  image: ['1', '2', '3'],
  replicas: [no, 2, 3],
  label: ['web', 'api'],
  requests: [true, false],
  note: [no, 'a', 'b'],
  uses: [no, 'a', 'b'],
  mounts: [false, true],
  wave: [no, '-1', '1'],
  config: [no, no, 'a', 'b'],
  configKey: ['key', 'key', 'other'],
  configValue: ['1', '2'],
  configWave: [no, '2'],
  selects: [no, no, 'web', 'api'],
  port: [80, 81],
  routesTo: [no, no, no, 80, 81],
  scales: [no, no, 'web', 'api'],
  scalesTo: [2, 9],
  claim: [no, no, '1Gi', '2Gi'],
  storageClass: [no, no, no, 'Immediate', 'WaitForFirstConsumer'],
  makes: [no, no, no, 'shop', 'bank'],
  crd: [no, no, no, no, 'Namespaced', 'Cluster'],
  crdVersion: ['v1', 'v1', 'v2'],
  widget: [no, no, 1, 2, 'big'],
};

const fleetKnobs = {
  ...specKnobs,
  cmRule: [no, no, '/spec/replicas', '/metadata/annotations/example.com/note'],
  excluded: [no, no, 'Widget', 'ConfigMap'],
  allowed: ['*', '*', 'shop'],
  allowsClusterKinds: [true, false],
  baseReplicas: [no, no, 2],
  baseScales: [false, true],
  values: [no, 'cache', 'queue'],
  parentPrunes: [true, false],
  hasProject: [true, true, true, false],
  byHand: [no, no, 'shop', 'bank'],
  expects: [no, no, 'app-*', 'app-0'],
  suppresses: [no, no, 'shared-resource', 'hpa-replicas', 'missing-create-namespace'],
};

const names = ['app-0', 'app-1', 'app-2', 'app-3', 'app-4', 'app-5', 'app-6', 'app-7'];
/** The last ones come from a set, and share its knobs. */
const generated = names.slice(5);

/** A small generator of the Lehmer kind: the same seed gives the same choices. */
export function chooser(seed) {
  let state = seed * 7919 + 104729;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[Math.floor((state / 2147483647) * choices.length)];
  };
}

export function randomFleet(choose) {
  const turn = (knobs) => Object.fromEntries(Object.entries(knobs).map(([knob, choices]) => [knob, choose(choices)]));
  return { fleet: turn(fleetKnobs), ...Object.fromEntries(names.map((name) => [name, turn(applicationKnobs)])) };
}

/** Turns one knob, or at times two, in a way that shows in the files. */
export function randomEdit(before, choose) {
  const [after, told] = [structuredClone(before), []];
  for (const count = choose([1, 1, 1, 2]); told.length < count; ) {
    const owner = choose([...names, ...names, 'fleet']);
    const [knob, choices] = choose(Object.entries(owner === 'fleet' ? fleetKnobs : applicationKnobs));
    const files = JSON.stringify(filesOf(after));
    const old = after[owner][knob];
    after[owner][knob] = choose(choices);
    if (JSON.stringify(filesOf(after)) === files) after[owner][knob] = old;
    else told.push(`${owner}.${knob}: ${JSON.stringify(old)} to ${JSON.stringify(after[owner][knob])}`);
  }
  return { after, told: told.join(', ') };
}

const object = (apiVersion, kind, name, fields, annotations = no) => ({
  apiVersion,
  kind,
  metadata: { name, annotations },
  ...fields,
});
const inWave = (wave) => wave && { 'argocd.argoproj.io/sync-wave': wave };

function specOf({ options, automated, ignore, project }, path, { cluster, namespace }) {
  const syncPolicy = { automated, syncOptions: options };
  const destination = { name: cluster, namespace };
  return { project, source: { repoURL, path }, destination, syncPolicy, ignoreDifferences: ignore };
}

function workloadOf({ workload, image, replicas, label, requests, note, uses, mounts, wave }) {
  const container = {
    name: 'app',
    image: `web:${image}`,
    resources: requests ? { requests: { cpu: '1' } } : no,
    env: uses && [{ name: 'A', valueFrom: { configMapKeyRef: { name: uses, key: 'key' } } }],
  };
  const volumes = mounts ? [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] : no;
  const template = { metadata: { labels: { tier: 'any', app: label } }, spec: { containers: [container], volumes } };
  const spec = { replicas, selector: { matchLabels: { tier: 'any' } }, template };
  return object('apps/v1', 'Deployment', workload, { spec }, { ...inWave(wave), 'example.com/note': note });
}

function crdOf({ crd: scope, crdVersion }) {
  const spec = { type: 'object', properties: { size: { type: 'integer' } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.com', {
    spec: {
      group: 'example.com',
      scope,
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: crdVersion, served: true, storage: true, schema }],
    },
  });
}

function resourcesOf(knobs) {
  const { workload, config, selects, port, routesTo, scales, claim, storageClass, makes, crd, widget } = knobs;
  const claimed = {
    accessModes: ['ReadWriteOnce'],
    storageClassName: 'fast',
    resources: { requests: { storage: claim } },
  };
  const backend = { service: { name: 'web', port: { number: routesTo } } };
  return {
    workload: workload && workloadOf(knobs),
    config:
      config &&
      configMap(
        config,
        { [knobs.configKey]: knobs.configValue },
        { annotations: inWave(knobs.configWave), namespace: knobs.configIn },
      ),
    service: selects && object('v1', 'Service', 'web', { spec: { selector: { app: selects }, ports: [{ port }] } }),
    route: routesTo && object('networking.k8s.io/v1', 'Ingress', 'web', { spec: { defaultBackend: backend } }),
    autoscaler: scales && hpa(scales, { maxReplicas: knobs.scalesTo }),
    claim: claim && object('v1', 'PersistentVolumeClaim', 'data', { spec: claimed }),
    class:
      storageClass &&
      object('storage.k8s.io/v1', 'StorageClass', 'fast', { provisioner: 'disk', volumeBindingMode: storageClass }),
    role: knobs.role && object('rbac.authorization.k8s.io/v1', 'ClusterRole', knobs.role, { rules: [] }),
    namespace: makes && object('v1', 'Namespace', makes),
    crd: crd && crdOf(knobs),
    widget: widget && object('example.com/v1', 'Widget', 'web', { spec: { size: widget } }),
    broken: knobs.broken && 'apiVersion: v1\nkind: [\nmetadata:\n',
    spare: knobs.spare && `note: ${knobs.spare}\n`,
  };
}

function writtenApplication(name, knobs) {
  const spec = specOf(knobs, name, knobs);
  if (knobs.tool === 'helm' && knobs.usesValues) spec.source.helm = { valueFiles: ['/shared/values.yaml'] };
  if (knobs.chart) spec.source = { ...remoteChart, targetRevision: knobs.chart };
  const value = application(name, spec, { finalizers: ['resources-finalizer.argocd.argoproj.io'] });
  if (!knobs.comment) return value;
  const line = knobs.comment === 'missing-create-namespace' ? /^ {4}namespace: .*/m : /^ {4}- group: .*/m;
  return toYaml(value).replace(line, `$& # argo-lookout: allow ${knobs.comment} -- known`);
}

/** The files of an Application's folder. */
function sourceOf(name, knobs) {
  const resources = Object.entries({ own: configMap(name), ...resourcesOf(knobs) }).filter(([, resource]) => resource);
  const inFolder = (folder, write = (_, resource) => resource) =>
    Object.fromEntries(resources.map(([file, resource]) => [`${folder}${file}.yaml`, write(file, resource)]));
  if (knobs.tool === 'directory') return inFolder('');
  if (knobs.tool === 'kustomize') {
    const listed = [
      ...resources.flatMap(([file]) => (file === 'spare' ? [] : `${file}.yaml`)),
      ...(knobs.usesBase ? ['../base'] : []),
    ];
    return {
      ...inFolder(''),
      'kustomization.yaml': { resources: listed, namePrefix: knobs.prefix, namespace: knobs.movesTo },
    };
  }
  const { dependency, guards } = knobs;
  const chart = (each) => ({ apiVersion: 'v2', name: each, version: '1.0.0' });
  const guarded = (resource) =>
    `{{- if .Capabilities.APIVersions.Has "example.com/v1" }}\n${toYaml(resource)}{{- end }}\n`;
  const { 'templates/spare.yaml': spare, ...templates } = inFolder('templates/', (file, resource) =>
    file === guards ? guarded(resource) : resource,
  );
  return {
    ...templates,
    'values-spare.yaml': spare,
    'Chart.yaml': { ...chart(name), dependencies: dependency && [{ name: dependency, version: '1.0.0' }] },
    ...(dependency && { [`charts/${dependency}/Chart.yaml`]: chart(dependency) }),
  };
}

/** What a fleet lacks is absent, or falsy. */
export function filesOf({ fleet, ...applications }) {
  const elements = generated
    .filter((name) => applications[name].exists)
    .map((name) => ({ name, cluster: applications[name].cluster, namespace: applications[name].namespace }));
  const spec = specOf(fleet, '{{name}}', { cluster: '{{cluster}}', namespace: '{{namespace}}' });
  const anything = [{ group: '*', kind: '*' }];
  const project = {
    sourceRepos: ['*'],
    destinations: [{ name: '*', namespace: fleet.allowed }],
    clusterResourceWhitelist: fleet.allowsClusterKinds ? anything : [],
  };
  const files = {
    '.argo-lookout.yaml': {
      expect: fleet.expects && [{ application: fleet.expects, resource: 'Deployment/web', hidden: ['.spec.replicas'] }],
      suppress: fleet.suppresses && [{ rule: fleet.suppresses, reason: 'known' }],
    },
    'argocd/set.yaml': setOf(
      { name: 'set', namespace: 'argocd' },
      { generators: [{ list: { elements } }], template: { metadata: { name: '{{name}}' }, spec } },
    ),
    'argocd/project.yaml': [
      object('argoproj.io/v1alpha1', 'AppProject', fleet.hasProject ? 'team' : 'other', { spec: project }),
      ...(fleet.byHand ? [object('v1', 'Namespace', fleet.byHand)] : []),
    ],
    'argocd/parent.yaml': application('parent', {
      source: { repoURL, path: 'children' },
      destination: { name: 'in-cluster', namespace: 'argocd' },
      syncPolicy: { automated: { prune: fleet.parentPrunes } },
    }),
    'children/own.yaml': configMap('parent'),
    'base/kustomization.yaml': { resources: ['all.yaml'] },
    'base/all.yaml': [
      workloadOf({ workload: 'base', image: '1', label: 'base', requests: true, replicas: fleet.baseReplicas }),
      ...(fleet.baseScales ? [hpa('base')] : []),
    ],
    'shared/values.yaml': fleet.values ? { [fleet.values]: { size: 1 } } : '{}\n',
    'argocd/cm.yaml': argocdCm({
      'resource.customizations.ignoreDifferences.apps_Deployment': fleet.cmRule && `jsonPointers: [${fleet.cmRule}]`,
      'resource.exclusions': fleet.excluded && `[{apiGroups: ['*'], kinds: [${fleet.excluded}]}]`,
    }),
  };
  for (const [name, knobs] of Object.entries(applications)) {
    const home = knobs.home.replace('NAME', name);
    if (!generated.includes(name)) files[`${home}/${name}.yaml`] = knobs.exists && writtenApplication(name, knobs);
    for (const [file, content] of Object.entries(sourceOf(name, knobs))) files[`${name}/${file}`] = content;
  }
  return files;
}

/** What `writeTree` needs to turn one tree into the other. */
export function filesToWrite(before, after) {
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).flatMap((path) =>
      JSON.stringify(after[path] || null) === JSON.stringify(before[path] || null) ? [] : [[path, after[path] || null]],
    ),
  );
}
