import { isSlip } from '../../nearest.ts';
import { isObject, type KeyPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf } from '../fields.ts';
import { isBuiltIn } from '../kinds.ts';
import type { Resource } from '../resource.ts';
import { schemaAt } from '../schema.ts';
import { describePath } from '../secrets.ts';
import { servedApi } from '../served.ts';
import { walk } from '../validate/walk.ts';
import { kubernetesVersionOf } from '../versions.ts';

const container = ['containers', 0];

/** The parts of a pod that charts and operators take under these keys and hand on, each with its place in a pod's spec. */
const parts: readonly { key: RegExp; place: KeyPath }[] = [
  ...['node', 'pod', 'podAnti'].map((each) => ({
    key: new RegExp(`^${each}Affinity$`),
    place: ['affinity', `${each}Affinity`],
  })),
  { key: /^resources$/, place: [...container, 'resources'] },
  { key: /^(containerS|s)ecurityContext$/, place: [...container, 'securityContext'] },
  { key: /^podSecurityContext$/, place: ['securityContext'] },
  { key: /^(liveness|readiness|startup)Probe$/, place: [...container, 'livenessProbe'] },
  { key: /^(env|extraEnv(s|Vars)?)$/, place: [...container, 'env', 0] },
  { key: /^(v|extraV)olumeMounts$/, place: [...container, 'volumeMounts', 0] },
  { key: /^(v|extraV)olumes$/, place: ['volumes', 0] },
  { key: /^(initContainers|extra(Init)?Containers|sidecars)$/, place: container },
  { key: /^tolerations$/, place: ['tolerations', 0] },
  { key: /^topologySpreadConstraints$/, place: ['topologySpreadConstraints', 0] },
];

/** A chart may add fields of its own to such a part, so only a slip counts. In an affinity that is written as a pod's, any does. */
export function strayPodFields(resource: Resource): Flaw[] {
  const fields = isBuiltIn(resource.group, resource.kind) ? [] : fieldsOf(resource);
  return fields.flatMap(({ path, key, value }) => {
    if (!isObject(value)) return [];
    const isItem = typeof path.at(-1) === 'number';
    const part = parts.find((each) => each.key.test(key) && isItem === (each.place.at(-1) === 0));
    if (!part) return [];
    const version = kubernetesVersionOf(undefined);
    const schema = schemaAt(servedApi('v1', 'Pod', version)?.schema, ['spec', ...part.place]);
    const isStrict = Object.keys(value).some((each) => each.includes('DuringScheduling'));
    return (schema ? walk(value, schema, version.known) : []).flatMap((fault) => {
      const meant = String(fault.meant?.at(-1) ?? '');
      const isMisspelt = isSlip(String(fault.path.at(-1)), meant);
      if (fault.type !== 'unknown' || !(isStrict || isMisspelt)) return [];
      return {
        path: [...path, ...fault.path],
        problem: `has ${describePath(resource.value, [...path, ...fault.path])}, which is no field of that part of a pod.`,
        help: isMisspelt ? `Did you mean ${meant}?` : 'Check its spelling and its indentation.',
      };
    });
  });
}
