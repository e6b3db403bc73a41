import { at, type JsonObject, type KeyPath, listAt, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Claim, Controller, NameField, Overwrite } from './controller.ts';
import { itemPaths, pathsLike } from './reading.ts';

const serviceFields = [
  'canary.canaryService',
  'canary.stableService',
  'blueGreen.activeService',
  'blueGreen.previewService',
];

export const argoRollouts: Controller = {
  common: { 'argoproj.io': 'AnalysisTemplate !ClusterAnalysisTemplate Rollout' },
  kinds: {
    'argoproj.io/Rollout': {
      hasReplicas: true,
      rollsOut: true,
      waitsForPods: true,
      names: [
        ...serviceFields.map(
          (field): NameField => ({ use: 'rollout', at: `spec.strategy.${field}`, kinds: ['/Service'] }),
        ),
        { use: 'rollout', at: 'spec.workloadRef.name', kinds: ['apps/Deployment'] },
      ],
      claims: (value) => [...istioRoutes(value), ...gatewayRoutes(value)],
      scales: {
        type: 'rollout',
        field: 'workloadRef',
        managers: ['rollouts-controller'],
        range(value) {
          const scaleDown = stringAt(value, 'spec', 'workloadRef', 'scaleDown');
          return ['onsuccess', 'progressively'].includes(scaleDown) ? { min: 0, max: 0 } : undefined;
        },
      },
    },
  },
};

const canary = ['spec', 'strategy', 'canary'];

function istioRoutes(rollout: JsonObject): Claim[] {
  const istio = objectAt(rollout, ...canary, 'trafficRouting', 'istio');
  return [istio.virtualService ?? [], listAt(istio, 'virtualServices')].flat().map((service) => ({
    group: 'networking.istio.io',
    kind: 'VirtualService',
    name: stringAt(service, 'name'),
    overwrites(target) {
      const [names, routes] = [stringsAt(service, 'routes'), itemPaths(target, 'spec', 'http')];
      // The only route of a VirtualService need not be named.
      const isSteered = (route: KeyPath) =>
        names.length > 0 ? names.includes(stringAt(target, ...route, 'name')) : routes.length === 1;
      const paths = routes.filter(isSteered).flatMap((route) => itemPaths(target, ...route, 'route'));
      return weights(rollout, target, paths);
    },
  }));
}

/** Through its plugin for the Gateway API. */
function gatewayRoutes(rollout: JsonObject): Claim[] {
  const plugin = objectAt(rollout, ...canary, 'trafficRouting', 'plugins', 'argoproj-labs/gatewayAPI');
  const services = ['stableService', 'canaryService'].map((field) => stringAt(rollout, ...canary, field));
  const overwrites = (target: JsonObject) => {
    const backends = pathsLike(target, 'spec.rules.*.backendRefs.*');
    const steered = backends.filter((path) => services.includes(stringAt(target, ...path, 'name')));
    return weights(rollout, target, steered);
  };
  return Object.entries({ httpRoute: 'HTTPRoute', grpcRoute: 'GRPCRoute', tcpRoute: 'TCPRoute' }).flatMap(
    ([field, kind]) =>
      [stringAt(plugin, field), ...listAt(plugin, `${field}s`).map((route) => stringAt(route, 'name'))]
        .filter(Boolean)
        .map((name) => ({ group: 'gateway.networking.k8s.io', kind, name, overwrites })),
  );
}

function weights(rollout: JsonObject, target: JsonObject, destinations: readonly KeyPath[]): Overwrite[] {
  return destinations
    .filter((path) => at(target, ...path, 'weight') !== undefined)
    .map((path) => ({
      path: [...path, 'weight'],
      reason: `Rollout ${stringAt(rollout, 'metadata', 'name')} shifts the weights during a canary`,
      cure: 'ignore',
      syncOption: 'ApplyOutOfSyncOnly=true',
    }));
}
