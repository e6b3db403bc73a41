import { at, canonical, type JsonObject, listAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Controller, Flaw, KindFacts, NameField, Placed, Route, SecuredHosts } from './controller.ts';
import { backendAt, certificateAt, pathsLike } from './reading.ts';

const groups = ['traefik.io', 'traefik.containo.us'];

export const traefik: Controller = {
  common: { 'traefik.io': 'IngressRoute Middleware' },
  passiveGroups: groups,
  retired: [{ apis: /^traefik\.containo\.us\//, since: 'Traefik 3', successor: 'traefik.io/v1alpha1' }],
  kinds: Object.fromEntries(groups.flatMap(routesIn)),
  features: [
    {
      installedAs: ['traefik'],
      kinds: ['networking.k8s.io/Ingress', ...groups.map((group) => `${group}/IngressRoute`)],
      askedBy: ({ value }) =>
        [
          ['spec', 'tls', 'certResolver'],
          ['metadata', 'annotations', 'traefik.ingress.kubernetes.io/router.tls.certresolver'],
        ]
          .map((path) => ({ path, name: stringAt(value, ...path) }))
          .find(({ name }) => /^[\w-]+$/.test(name)),
      setting: (name) =>
        new RegExp(
          `cert(ificates)?Resolvers([._]${name || '.+?'}[._]|\\W*:.{0,5000}?[\\s{"]${name || '\\w+'}"?:)`,
          'is',
        ),
      use: (name) => `names the certificate resolver ${name}`,
      lack: 'gives Traefik one of that name. Its hosts will get the default certificate.',
      help: "Name one of Traefik's certificatesResolvers. An issuer of cert-manager is none.",
    },
    {
      installedAs: ['traefik'],
      kinds: groups.flatMap((group) => [`${group}/IngressRoute`, `${group}/Middleware`]),
      askedBy: ({ value, namespace }) =>
        ['routes.*.services.*', 'routes.*.middlewares.*', 'errors.service', 'chain.middlewares.*']
          .flatMap((each) => pathsLike(value, `spec.${each}.namespace`))
          .filter((path) => read(stringAt(value, ...path.slice(0, -1), 'name')))
          .map((path) => ({ path }))
          .find(({ path }) => !['', namespace].includes(stringAt(value, ...path))),
      setting: () => /allowCrossNamespace\b/i,
      use: () => 'names an object of another namespace',
      lack: "turns on Traefik's allowCrossNamespace. That route will not be served.",
      help: 'Set providers.kubernetesCRD.allowCrossNamespace, or put the two in one namespace.',
    },
  ],
};

export const middlewareKinds = groups.map((group) => ({ group, kind: 'Middleware' }));

/** On an Ingress: a list of `middlewareId`s. */
export const middlewareAnnotation = 'traefik.ingress.kubernetes.io/router.middlewares';

export function middlewareId({ namespace, name }: { namespace: string; name: string }): string {
  return `${`${namespace}-${name}`.replace(/[^a-z\d]+/gi, '-')}@kubernetescrd`;
}

/** A name with an `@` is one of another provider, such as a file. */
function read(name: string): { name: string } | undefined {
  return name.includes('@') ? undefined : { name };
}

function routesIn(group: string): [string, KindFacts][] {
  const backend = { ...backendAt('spec.routes.*.services.*.name'), read };
  const middleware: NameField = {
    use: 'filter',
    at: 'spec.routes.*.middlewares.*.name',
    kinds: [`${group}/Middleware`],
    read,
  };

  return [
    [
      `${group}/IngressRoute`,
      { names: [backend, middleware, certificateAt('spec.tls.secretName')], flaws, routes, securedHosts },
    ],
    [`${group}/IngressRouteTCP`, { names: [backend], flaws }],
    [`${group}/IngressRouteUDP`, { names: [backend] }],
    [
      `${group}/Middleware`,
      {
        names: [
          { ...backend, at: 'spec.errors.service.name' },
          { use: 'setting', at: 'spec.basicAuth.secret', kinds: ['/Secret'] },
          { ...middleware, at: 'spec.chain.middlewares.*.name' },
        ],
      },
    ],
  ];
}

function hostsIn(rule: string): string[] {
  return Array.from(rule.matchAll(/(?<![\w!])Host\(([^()]*)\)/g), ([, values = '']) =>
    Array.from(values.matchAll(/`([^`]*)`/g), ([, host = '']) => host),
  ).flat();
}

function securedHosts(route: JsonObject): SecuredHosts[] {
  if (stringAt(route, 'spec', 'tls', 'certResolver') !== '') return [];
  const hosts = listAt(route, 'spec', 'routes').flatMap((each) => hostsIn(stringAt(each, 'match')));
  return [{ hosts, path: ['spec', 'routes', 0, 'match'], secrets: [stringAt(route, 'spec', 'tls', 'secretName')] }];
}

function routes({ value }: Placed): Route[] {
  const entry = [
    stringsAt(value, 'spec', 'entryPoints'),
    stringAt(value, 'metadata', 'annotations', 'kubernetes.io/ingress.class'),
  ];
  return pathsLike(value, 'spec.routes.*.match').flatMap((path) => {
    const rule = stringAt(value, ...path);
    const scope = canonical([entry, rule.replace(/\s/g, ''), at(value, ...path.slice(0, -1), 'priority') ?? 0]);
    return hostsIn(rule).map((host) => ({ host, scope, path }));
  });
}

function flaws({ value }: Placed): Flaw[] {
  return pathsLike(value, 'spec.routes.*.match').flatMap((path) => {
    const rule = stringAt(value, ...path);
    const isHttpForTcp = value.kind === 'IngressRouteTCP' && hostsIn(rule).length > 0;
    const fault = isHttpForTcp ? 'a TCP route has HostSNI in place of Host' : faultOf(rule);
    const problem = `has a rule that is not valid: ${fault}. The sync succeeds, but that route gets no traffic.`;
    return fault ? { path, problem, help: 'Correct the rule.' } : [];
  });
}

/** A rule is calls such as Host(`a`), joined by `&&` and `||`. Other signs may be a placeholder, and are not judged. */
function faultOf(rule: string): string | undefined {
  const bare = rule.replace(/`[^`]*`|"(?:[^"\\]|\\.)*"/g, '=').replace(/\s/g, '');
  if (!bare.includes('(') || /[^\w=()!&|,'"`./-]/.test(bare)) return undefined;
  if (/[`"]/.test(bare)) return 'a backtick or a quotation mark is not closed';
  if (bare.includes("'") || /\([\w./-]+[,)]/.test(bare)) return 'a value is not between backticks';
  if (bare.split('(').length !== bare.split(')').length) return 'its parentheses do not pair up';
  if (hostsIn(rule).some((host) => /^[\w\s.:/,-]*$/.test(host) && /[\s/,]/.test(host)))
    return 'a host name holds a space, a comma or a slash';
  return /\)[\w!(]|\)[&|][\w!(]|[&|]$/.test(bare) ? 'it needs && or || between two matchers' : undefined;
}
