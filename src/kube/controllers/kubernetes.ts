import {
  at,
  canonical,
  isObject,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import { compareQuantities } from '../quantity.ts';
import { asksForCertificates, issuerAnnotations } from './cert-manager.ts';
import type { Controller, Flaw, NameField, Overwrite, Placed, Refusal, Route, SecuredHosts } from './controller.ts';
import { certificateAt, ownName, pathsLike, qualifiedName, replicaCountOf } from './reading.ts';

const target = { field: 'scaleTargetRef' };
const rbac = 'rbac.authorization.k8s.io';
const storageClass = (at: string): NameField => ({ use: 'storage', at, kinds: ['storage.k8s.io/StorageClass'] });
const binding = (...roles: string[]): NameField[] => [
  { use: 'role', at: 'roleRef.name', kinds: roles.map((kind) => `${rbac}/${kind}`) },
  { use: 'subject', at: 'subjects.*.name', kinds: ['/ServiceAccount'] },
];

/** The controllers of Kubernetes itself, so that one question serves built-in and custom kinds alike. */
export const kubernetes: Controller = {
  valueKeys: [
    { key: /existingSecret(Name)?$|\.envFromSecret$/i, use: 'environment', kind: '/Secret' },
    { key: /^(existingSecret|secretKeyRef|secretRef)\.name$/, use: 'environment', kind: '/Secret' },
    { key: /existingConfigMap(Name)?$/i, use: 'environment', kind: '/ConfigMap' },
    { key: /^configMap(KeyRef|Ref)?\.name$/, use: 'environment', kind: '/ConfigMap' },
    { key: /^secret\.secretName$/, use: 'volume', kind: '/Secret' },
    {
      key: /existing(Volume)?Claim(Name)?$|^(persistent|existing)VolumeClaim\.claimName$/i,
      use: 'volume',
      kind: '/PersistentVolumeClaim',
    },
    { key: /\.storageClass(Name)?$/, use: 'storage', kind: 'storage.k8s.io/StorageClass' },
    { key: /\.ingressClassName$|^ingress\.className$/, use: 'class', kind: 'networking.k8s.io/IngressClass' },
    { key: /^ingressClass(Resource)?\.name$/, use: 'made', kind: 'networking.k8s.io/IngressClass' },
    { key: /^storageClass\.name$/, use: 'made', kind: 'storage.k8s.io/StorageClass' },
  ],
  features: [
    {
      kinds: ['networking.k8s.io/NetworkPolicy'],
      askedBy: ({ value }) =>
        pathsLike(value, 'spec.egress.*.to.*.namespaceSelector.matchLabels.name')
          .map((path) => ({ path }))
          .find(({ path }) => stringAt(value, ...path) === 'kube-system'),
      setting: () => /kind"?: *"?Namespace\b.{0,200}?\bname"?: *"?kube-system|label (ns|namespace) kube-system/s,
      use: () => 'selects kube-system by the label name',
      lack: 'gives it that label. The rule will allow nothing.',
      help: 'Select it by kubernetes.io/metadata.name, which Kubernetes sets.',
    },
  ],
  kinds: {
    '/Namespace': { makesNamespace: true, hasNoOwnSpec: true, holdsData: true },
    '/PersistentVolume': {
      holdsData: true,
      refuses: unfitVolume,
      names: [{ use: 'storage', at: 'spec.claimRef.name', kinds: ['/PersistentVolumeClaim'] }],
    },
    '/PersistentVolumeClaim': {
      holdsData: true,
      names: [
        storageClass('spec.storageClassName'),
        { use: 'storage', at: 'spec.volumeName', kinds: ['/PersistentVolume'] },
      ],
    },
    '/Secret': {
      flaws: trailingLineBreaks,
      names: ['reflector.v1.k8s.emberstack.com/reflects', 'replicator.v1.mittwald.de/replicate-from'].map((key) => ({
        use: 'setting',
        at: 'metadata.annotations',
        key,
        kinds: ['/Secret'],
        read: qualifiedName,
      })),
    },
    '/Pod': { waitsForPods: true },
    '/Service': { flaws: (service) => [...addressFlaws(service), ...nodePortFlaws(service)], routes: addresses },
    'apps/DaemonSet': { waitsForPods: true, rollsOut: true },
    'apps/Deployment': { waitsForPods: true, rollsOut: true, hasReplicas: true },
    'apps/ReplicaSet': { waitsForPods: true, hasReplicas: true },
    'apps/StatefulSet': {
      names: [
        storageClass('spec.volumeClaimTemplates.*.spec.storageClassName'),
        { use: 'address', at: 'spec.serviceName', kinds: ['/Service'] },
      ],
      waitsForPods: true,
      rollsOut: true,
      hasReplicas: true,
    },
    'autoscaling/HorizontalPodAutoscaler': {
      target,
      scales: {
        ...target,
        type: 'hpa',
        managers: ['kube-controller-manager'],
        range: (value) => ({
          min: replicaCountOf(at(value, 'spec', 'minReplicas'), 1),
          max: replicaCountOf(at(value, 'spec', 'maxReplicas')),
        }),
      },
    },
    'batch/Job': { waitsForPods: true },
    'networking.k8s.io/NetworkPolicy': { flaws: policyFlaws },
    'networking.k8s.io/Ingress': {
      names: [
        { use: 'class', at: 'spec.ingressClassName', kinds: ['networking.k8s.io/IngressClass'] },
        certificateAt('spec.tls.*.secretName'),
        ...issuerAnnotations,
        {
          use: 'setting',
          at: 'metadata.annotations',
          key: 'nginx.ingress.kubernetes.io/auth-secret',
          kinds: ['/Secret'],
          read: qualifiedName,
        },
      ],
      flaws: emptiedRules,
      securedHosts,
      routes,
    },
    [`${rbac}/ClusterRoleBinding`]: { names: binding('ClusterRole') },
    [`${rbac}/RoleBinding`]: { names: binding('Role', 'ClusterRole') },
  },
  overwrites: { 'rbac.authorization.k8s.io/ClusterRole': aggregatedRules },
};

/** Only a certificate that is issued for the Ingress need have the hosts under `tls`. Any other may be a wildcard. */
function securedHosts(ingress: JsonObject): SecuredHosts[] {
  const [rules, entries] = [listAt(ingress, 'spec', 'rules'), listAt(ingress, 'spec', 'tls')];
  const isIssued = asksForCertificates(ingress) && entries.every((entry) => listAt(entry, 'hosts').length > 0);
  return [
    {
      hosts: rules.map((rule) => stringAt(rule, 'host')),
      path: ['spec', 'rules', 0, 'host'],
      secrets: entries.map((entry) => stringAt(entry, 'secretName')),
      listed: isIssued ? pathsLike(ingress, 'spec.tls.*.hosts.*') : [],
    },
  ];
}

/** A canary shares the requests of another Ingress on purpose. Annotations may bind one to a port or a load balancer of its own. */
function routes({ value }: Placed): Route[] {
  const annotations = Object.entries(objectAt(value, 'metadata', 'annotations'));
  if (annotations.some(([key]) => /\/canary$|^alb\.|external-dns.*set-identifier/.test(key))) return [];
  const entry = [
    stringAt(value, 'spec', 'ingressClassName'),
    ...annotations.filter(([key]) => /\.(class|entrypoints|priority)$/.test(key)),
  ];
  return pathsLike(value, 'spec.rules.*.host').flatMap((path) =>
    listAt(value, ...path.slice(0, -1), 'http', 'paths').map((each) => ({
      host: stringAt(value, ...path),
      scope: canonical([entry, stringAt(each, 'path') || '/', at(each, 'pathType') === 'Exact']),
      path,
    })),
  );
}

/** Two Services can have one address only where an annotation says that they share it. */
function addresses({ value }: Placed): Route[] {
  const keys = Object.keys(objectAt(value, 'metadata', 'annotations'));
  if (stringAt(value, 'spec', 'type') !== 'LoadBalancer' || keys.some((key) => /shar(ed|ing)/.test(key))) return [];
  const paths = [
    ['spec', 'loadBalancerIP'],
    ...keys.filter((key) => /\/(loadBalancerIPs|ips)$/.test(key)).map((key) => ['metadata', 'annotations', key]),
  ];
  // With 0.0.0.0, kube-vip asks DHCP for an address.
  return paths
    .filter((path) => stringAt(value, ...path) !== '0.0.0.0')
    .flatMap((path) =>
      listAt(value, 'spec', 'ports').map((port) => ({
        host: stringAt(value, ...path),
        scope: canonical([at(port, 'port') ?? 0, at(port, 'protocol') ?? 'TCP']),
        path,
      })),
    );
}

/** A claim that names a volume is bound only if the volume is free, large enough, and of its class and access modes. One of CSI may grow. */
function unfitVolume(volume: Placed, claim: Placed, user: KeyPath): Refusal | undefined {
  const [own, asked] = [objectAt(volume.value, 'spec'), objectAt(claim.value, 'spec')];
  const holder = stringAt(own, 'claimRef', 'name');
  const mode = stringsAt(asked, 'accessModes').find((each) => !stringsAt(own, 'accessModes').includes(each));
  const [size, wanted] = [at(own, 'capacity', 'storage'), at(asked, 'resources', 'requests', 'storage')];
  const faults = {
    claimRef: ![stringAt(claim.value, ...ownName), ''].includes(holder) && `it is kept for the claim ${holder}`,
    accessModes: !holder && own.accessModes && mode && `it lacks the access mode ${mode}`,
    capacity:
      !holder &&
      !own.csi &&
      compareQuantities(size, wanted) === -1 &&
      `it holds ${size}, and the claim asks for ${wanted}`,
    storageClassName:
      !holder &&
      typeof asked.storageClassName === 'string' &&
      asked.storageClassName !== stringAt(own, 'storageClassName') &&
      'the two have different storage classes',
  };
  const [field, reason] = Object.entries(faults).find(([, each]) => each) ?? [];
  const help = 'Make the two agree, or the claim will stay pending.';
  return field && reason ? { reason, help, paths: { own: ['spec', field], user } } : undefined;
}

/** A patch that names only the host replaces the whole list of rules. */
function emptiedRules({ value }: Placed): Flaw[] {
  const rules = listAt(value, 'spec', 'rules');
  if (rules.length === 0 || rules.some((rule) => at(rule, 'http')) || at(value, 'spec', 'defaultBackend')) return [];
  // An annotation may redirect the host, or ask for a certificate or a DNS record for it.
  if (
    Object.keys(objectAt(value, 'metadata', 'annotations')).some((key) =>
      /redirect|snippet|mergeable|external-dns|issuer|acme/.test(key),
    )
  )
    return [];
  return [
    {
      path: ['spec', 'rules'],
      problem: 'has no rule with a path, so it sends requests nowhere.',
      help: 'Give it its http.paths. A Kustomize patch replaces the list of rules whole.',
    },
  ];
}

/** `echo` adds a line break to what is encoded. */
function trailingLineBreaks({ value }: Placed): Flaw[] {
  return Object.keys(objectAt(value, 'data'))
    .filter((key) => /^[\w-]*(password|token|username|api[-_]?key)$/i.test(key))
    .filter((key) => /^[!-~]+\n$/.test(Buffer.from(stringAt(value, 'data', key), 'base64').toString()))
    .map((key) => ({
      path: ['data', key],
      problem: `has a line break at the end of ${key}. A program will take it for a part of the value.`,
      help: 'Encode it with echo -n.',
    }));
}

function policyFlaws({ value }: Placed): Flaw[] {
  const types = stringsAt(value, 'spec', 'policyTypes');
  return ['Ingress', 'Egress'].flatMap((type) => {
    const field = type.toLowerCase();
    if (types.length === 0 || types.includes(type) || listAt(value, 'spec', field).length === 0) return [];
    return {
      path: ['spec', field],
      problem: `has ${field} rules, but its policyTypes lack ${type}. They have no effect.`,
      help: `Add ${type} to policyTypes.`,
    };
  });
}

function nodePortFlaws({ value }: Placed): Flaw[] {
  return pathsLike(value, 'spec.ports.*.nodePort').flatMap((path) => {
    const port = at(value, ...path);
    if (typeof port !== 'number' || port === 0 || (port >= 30000 && port <= 32767)) return [];
    return {
      path,
      problem: `has the nodePort ${port}. Unless the cluster has a wider range, the sync fails.`,
      help: 'Choose one from 30000 to 32767.',
    };
  });
}

function addressFlaws({ value }: Placed): Flaw[] {
  const isAnnotated = Object.keys(objectAt(value, 'metadata', 'annotations')).some((key) =>
    /^metallb\..*\/loadBalancerIPs$/.test(key),
  );
  if (!isAnnotated || stringAt(value, 'spec', 'loadBalancerIP') === '') return [];
  const problem = "has both loadBalancerIP and MetalLB's annotation loadBalancerIPs. MetalLB will give it no address.";
  return [{ path: ['spec', 'loadBalancerIP'], problem, help: 'Remove one of the two.' }];
}

function aggregatedRules({ aggregationRule, rules }: JsonObject): Overwrite[] {
  if (!isObject(aggregationRule) || rules === undefined) return [];
  return [{ path: ['rules'], reason: 'Kubernetes fills them in from its aggregationRule', cure: 'delete' }];
}
