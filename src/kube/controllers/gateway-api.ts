import { type JsonObject, stringAt } from '../../yaml/value.ts';
import type { Backend, Controller } from './controller.ts';
import { itemPaths } from './reading.ts';

const group = 'gateway.networking.k8s.io';

export const gatewayApi: Controller = {
  common: { [group]: 'Gateway !GatewayClass GRPCRoute HTTPRoute ReferenceGrant TCPRoute TLSRoute' },
  passiveGroups: [group],
  kinds: {
    [`${group}/HTTPRoute`]: { backends },
    [`${group}/GRPCRoute`]: { backends },
    [`${group}/TCPRoute`]: { backends },
    [`${group}/TLSRoute`]: { backends },
    [`${group}/UDPRoute`]: { backends },
  },
};

function backends(value: JsonObject): Backend[] {
  const paths = itemPaths(value, 'spec', 'rules').flatMap((rule) => itemPaths(value, ...rule, 'backendRefs'));
  return paths.flatMap((path) => {
    const field = (name: string) => stringAt(value, ...path, name);
    const isService = field('group') === '' && (field('kind') || 'Service') === 'Service';
    return isService ? { path, namespace: field('namespace'), port: [...path, 'port'] } : [];
  });
}
