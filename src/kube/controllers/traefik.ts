import type { Controller, KindFacts, NameField } from './controller.ts';
import { backendAt } from './reading.ts';

const groups = ['traefik.io', 'traefik.containo.us'];

export const traefik: Controller = {
  common: { 'traefik.io': 'IngressRoute Middleware' },
  passiveGroups: groups,
  kinds: Object.fromEntries(groups.flatMap(routesIn)),
};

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
    [`${group}/IngressRoute`, { names: [backend, middleware] }],
    [`${group}/IngressRouteTCP`, { names: [backend] }],
    [`${group}/IngressRouteUDP`, { names: [backend] }],
  ];
}
