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
import { describeRequirements, requirementsOf, satisfies } from '../selector.ts';
import { issuerAnnotations } from './cert-manager.ts';
import type { Controller, Flaw, NameField, Placed, Refusal, Route, SecuredHosts } from './controller.ts';
import { backendAt, certificateAt, hostsOverlap, itemPaths, namespaceLabelOf, pathsLike } from './reading.ts';

const group = 'gateway.networking.k8s.io';

const routeDefaults = {
  'spec.parentRefs.*': { group, kind: 'Gateway' },
  'spec.rules.*.backendRefs.*': { group: '', kind: 'Service', weight: 1 },
};
const anyPath = { type: 'PathPrefix', value: '/' };
const httpDefaults = {
  ...routeDefaults,
  'spec.rules.*': { matches: [{ path: anyPath }] },
  'spec.rules.*.matches.*': { path: anyPath },
  'spec.rules.*.matches.*.path': anyPath,
  'spec.rules.*.matches.*.headers.*': { type: 'Exact' },
  'spec.rules.*.matches.*.queryParams.*': { type: 'Exact' },
  'spec.rules.*.filters.*.requestRedirect': { statusCode: 302 },
};
const grpcDefaults = {
  ...routeDefaults,
  'spec.rules.*.matches.*.method': { type: 'Exact' },
  'spec.rules.*.matches.*.headers.*': { type: 'Exact' },
};
const names: NameField[] = [
  {
    use: 'parent',
    at: 'spec.parentRefs.*.name',
    kinds: [`${group}/Gateway`],
    part: { type: 'section', field: 'sectionName' },
  },
  backendAt('spec.rules.*.backendRefs.*.name'),
];
const route = {
  names,
  flaws: routeFlaws,
  weights: 'spec.rules.*.backendRefs.*.weight',
  listDefaults: { fields: routeDefaults },
};

export const gatewayApi: Controller = {
  common: { [group]: 'Gateway !GatewayClass GRPCRoute HTTPRoute ReferenceGrant TCPRoute TLSRoute' },
  passiveGroups: [group],
  valueKeys: [{ key: /^parentRefs\.name$/, use: 'parent', kind: `${group}/Gateway` }],
  kinds: {
    [`${group}/Gateway`]: {
      names: [
        { use: 'class', at: 'spec.gatewayClassName', kinds: [`${group}/GatewayClass`] },
        certificateAt('spec.listeners.*.tls.certificateRefs.*.name'),
        ...issuerAnnotations,
      ],
      refuses,
      flaws: listenerFlaws,
      securedHosts,
      sections: 'spec.listeners.*.name',
      listDefaults: { fields: { 'spec.listeners.*.tls.certificateRefs.*': { group: '', kind: 'Secret' } } },
    },
    [`${group}/HTTPRoute`]: { ...route, routes, listDefaults: { fields: httpDefaults } },
    [`${group}/GRPCRoute`]: { ...route, listDefaults: { fields: grpcDefaults } },

    [`${group}/TCPRoute`]: route,
    [`${group}/TLSRoute`]: route,
    [`${group}/UDPRoute`]: route,
  },
};

const byCrd = "The Gateway API's CRD refuses that, so the sync fails.";

function listenerFlaws({ value }: Placed): Flaw[] {
  return itemPaths(value, 'spec', 'listeners').flatMap((listener) => {
    const [name, protocol] = [stringAt(value, ...listener, 'name'), stringAt(value, ...listener, 'protocol')];
    const hasTls = isObject(at(value, ...listener, 'tls'));
    const path = [...listener, 'protocol'];
    if (listAt(value, 'spec', 'listeners').findIndex((each) => stringAt(each, 'name') === name) !== listener.at(-1))
      return {
        path: [...listener, 'name'],
        problem: `has two listeners named ${name}. ${byCrd}`,
        help: 'Give each its own name.',
      };
    if (protocol === 'TLS' && !hasTls)
      return {
        path,
        problem: `has no tls block in its TLS listener ${name}. That listener will not be served.`,
        help: 'Add one, with its mode.',
      };
    if (!hasTls || !['HTTP', 'TCP', 'UDP'].includes(protocol)) return [];
    return {
      path,
      problem: `has a tls block in its ${protocol} listener ${name}. ${byCrd}`,
      help: 'Remove it, or set the protocol to HTTPS or TLS.',
    };
  });
}

function routeFlaws({ value }: Placed): Flaw[] {
  return pathsLike(value, 'spec.rules.*.backendRefs.*').flatMap((backend) => {
    const { name, kind = 'Service', group = '', port } = objectAt(value, ...backend);
    if (typeof port === 'string')
      return {
        path: [...backend, 'port'],
        problem: `names the port of ${name} by a text. ${byCrd}`,
        help: "Write the Service's port as a number.",
      };
    if (kind !== 'Service' || group !== '' || port !== undefined) return [];
    return {
      path: [...backend, 'name'],
      problem: `names the Service ${name} without a port. ${byCrd}`,
      help: "Add the Service's port.",
    };
  });
}

function routes({ value, namespace }: Placed): Route[] {
  const parents = listAt(value, 'spec', 'parentRefs').map((each) => [
    stringAt(each, 'namespace') || namespace,
    ...['name', 'sectionName', 'port'].map((key) => at(each, key) ?? ''),
  ]);
  const matches = listAt(value, 'spec', 'rules').flatMap((rule) =>
    listAt(rule, 'matches').length > 0 ? listAt(rule, 'matches') : [{}],
  );
  const scopes = parents.flatMap((parent) =>
    matches.map((match) =>
      canonical([parent, { ...objectAt(match), path: { ...anyPath, ...objectAt(match, 'path') } }]),
    ),
  );
  return pathsLike(value, 'spec.hostnames.*').flatMap((path) =>
    scopes.map((scope) => ({ host: stringAt(value, ...path), scope, path })),
  );
}

function securedHosts(gateway: JsonObject): SecuredHosts[] {
  return itemPaths(gateway, 'spec', 'listeners').flatMap((listener) => {
    const references = listAt(gateway, ...listener, 'tls', 'certificateRefs');
    if (references.some((each) => stringAt(each, 'namespace') !== '')) return [];
    const path = [...listener, 'hostname'];
    return { hosts: [stringAt(gateway, ...path)], path, secrets: references.map((each) => stringAt(each, 'name')) };
  });
}

/** A route is attached if one of the listeners that it asks for admits both its namespace and one of its hosts. */
function refuses(gateway: Placed, route: Placed, name: KeyPath): Refusal | undefined {
  const field = (...path: KeyPath) => at(gateway.value, ...path);
  const [section, port] = ['sectionName', 'port'].map((key) => at(route.value, ...name.slice(0, -1), key));
  const asked = itemPaths(gateway.value, 'spec', 'listeners').filter(
    (each) => (!section || field(...each, 'name') === section) && (!port || field(...each, 'port') === port),
  );
  const hosts = stringsAt(route.value, 'spec', 'hostnames');
  const hostOf = (listener: KeyPath) => stringAt(gateway.value, ...listener, 'hostname');
  const serving = asked.filter((each) => hosts.length === 0 || hosts.some((host) => hostsOverlap(host, hostOf(each))));
  const from = (listener: KeyPath) => [...listener, 'allowedRoutes', 'namespaces', 'from'];
  const isClosed = (listener: KeyPath) => (field(...from(listener)) ?? 'Same') === 'Same';
  const selectorOf = (listener: KeyPath) =>
    requirementsOf(field(...listener, 'allowedRoutes', 'namespaces', 'selector'));
  const isUnselected = (listener: KeyPath) =>
    field(...from(listener)) === 'Selector' && satisfies(selectorOf(listener), namespaceLabelOf(route)) === false;
  const [first] = serving.length > 0 ? serving : asked;
  if (!first) return undefined;
  if (serving.length === 0)
    return {
      reason: `the listeners that it asks for serve ${[...new Set(asked.map(hostOf))].join(', ')}, and not ${hosts.join(', ')}`,
      help: 'Correct the host name, or attach the route to a listener for it.',
      paths: { own: [...first, 'hostname'], user: ['spec', 'hostnames', 0] },
    };
  if (serving.every(isUnselected))
    return {
      reason: `its listener ${field(...first, 'name')} admits only namespaces with ${describeRequirements(selectorOf(first))}`,
      help: `Give the Namespace ${route.namespace} those labels.`,
      paths: { own: from(first), user: name },
      isByLabels: true,
    };
  if (route.namespace === gateway.namespace || !serving.every(isClosed)) return undefined;
  return {
    reason: `its listener ${field(...first, 'name')} admits only routes in the namespace ${gateway.namespace}`,
    help: 'Set allowedRoutes.namespaces.from on that listener to All or Selector.',
    paths: { own: from(first), user: name },
  };
}

export const referenceGrant = { group, kind: 'ReferenceGrant' };

type Named = Record<'kind' | 'namespace' | 'name', string>;

/** Whether a ReferenceGrant lets an object of another namespace name one of its own. */
export function grants(grant: JsonObject, user: Named, target: Named): boolean {
  const lists = (side: string, { kind }: Named, field: string, wanted: readonly string[]) =>
    listAt(grant, 'spec', side).some(
      (each) => stringAt(each, 'kind') === kind && wanted.includes(stringAt(each, field)),
    );
  return lists('from', user, 'namespace', [user.namespace]) && lists('to', target, 'name', ['', target.name]);
}
