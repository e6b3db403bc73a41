import { application, argocdCm, configMap, hpa, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

// A fleet is a choice for each of these knobs. Names come from small pools, so that Applications meet each other often.

const no = undefined;
const replicasRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] };
const noteRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/metadata/annotations/example.com/note'] };
const widgetRule = { group: 'example', kind: 'Widget', jsonPointers: ['/spec/size'] };
const imageRule = { group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/template/spec/containers/0/image'] };

const specKnobs = {
  options: [[], [], ['CreateNamespace=true'], ['RespectIgnoreDifferences=true'], ['ServerSideApply=true']],
  automated: [no, { prune: true }, { prune: true, selfHeal: true }],
  ignore: [no, no, [replicasRule], [noteRule], [widgetRule], [imageRule]],
  project: ['default', 'team'],
};

const applicationKnobs = {
  ...specKnobs,
  exists: [true, true, true, true, true, false],
  cluster: ['east', 'east', 'west'],
  namespace: ['shop', 'shop', 'shop', 'bank'],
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
  byHand: [no, no, 'shop', 'bank'],
  expects: [no, no, 'app-*', 'app-0'],
  suppresses: [no, no, 'shared-resource', 'hpa-replicas', 'missing-create-namespace'],
};

const names = ['app-0', 'app-1', 'app-2', 'app-3', 'app-4', 'app-5'];
/** The last ones come from a set, and share its knobs. */
const generated = names.slice(3);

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
      config && configMap(config, { [knobs.configKey]: knobs.configValue }, { annotations: inWave(knobs.configWave) }),
    service: selects && object('v1', 'Service', 'web', { spec: { selector: { app: selects }, ports: [{ port }] } }),
    route: routesTo && object('networking.k8s.io/v1', 'Ingress', 'web', { spec: { defaultBackend: backend } }),
    autoscaler: scales && hpa(scales, { maxReplicas: knobs.scalesTo }),
    claim: claim && object('v1', 'PersistentVolumeClaim', 'data', { spec: claimed }),
    class:
      storageClass &&
      object('storage.k8s.io/v1', 'StorageClass', 'fast', { provisioner: 'disk', volumeBindingMode: storageClass }),
    namespace: makes && object('v1', 'Namespace', makes),
    crd: crd && crdOf(knobs),
    widget: widget && object('example.com/v1', 'Widget', 'web', { spec: { size: widget } }),
    broken: knobs.broken && 'apiVersion: v1\nkind: [\nmetadata:\n',
    spare: knobs.spare && `note: ${knobs.spare}\n`,
  };
}

function writtenApplication(name, knobs) {
  const spec = specOf(knobs, name, knobs);
  if (knobs.chart) spec.source = { ...remoteChart, targetRevision: knobs.chart };
  const value = application(name, spec, { finalizers: ['resources-finalizer.argocd.argoproj.io'] });
  if (!knobs.comment) return value;
  const line = knobs.comment === 'missing-create-namespace' ? /^ {4}namespace: .*/m : /^ {4}- group: .*/m;
  return toYaml(value).replace(line, `$& # argo-lookout: allow ${knobs.comment} -- known`);
}

/** Every path that a fleet can have; what it lacks is falsy. */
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
      object('argoproj.io/v1alpha1', 'AppProject', 'team', { spec: project }),
      ...(fleet.byHand ? [object('v1', 'Namespace', fleet.byHand)] : []),
    ],
    'argocd/cm.yaml': argocdCm({
      'resource.customizations.ignoreDifferences.apps_Deployment': fleet.cmRule && `jsonPointers: [${fleet.cmRule}]`,
      'resource.exclusions': fleet.excluded && `[{apiGroups: ['*'], kinds: [${fleet.excluded}]}]`,
    }),
  };
  for (const [name, knobs] of Object.entries(applications)) {
    if (!generated.includes(name)) files[`argocd/${name}.yaml`] = knobs.exists && writtenApplication(name, knobs);
    files[`${name}/own.yaml`] = configMap(name);
    for (const [file, resource] of Object.entries(resourcesOf(knobs))) files[`${name}/${file}.yaml`] = resource;
  }
  return files;
}

/** What `writeTree` needs to turn one tree into the other. */
export function filesToWrite(before, after) {
  return Object.fromEntries(
    Object.entries(after).flatMap(([path, content]) =>
      JSON.stringify(content || null) === JSON.stringify(before[path] || null) ? [] : [[path, content || null]],
    ),
  );
}
