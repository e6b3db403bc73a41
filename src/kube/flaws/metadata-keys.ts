import { isSlip, nearest } from '../../nearest.ts';
import { at, objectAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { keyForPods, unknownRouterOption, wellKnownKeys } from '../controllers/metadata-keys.ts';
import { type Field, fieldsOf, mayBeTemplate } from '../fields.ts';
import { podTemplatePath } from '../pods.ts';
import { valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';
import { isLabelKey } from '../selector.ts';

const allKnown = [...wellKnownKeys.labels, ...wellKnownKeys.annotations];

/** A label or an annotation is misspelt, or stands where its controller does not look. */
export function idleMetadataKeys(resource: Resource): Flaw[] {
  return fieldsOf(resource)
    .filter(({ key }) => /(annotations|labels|^nodeSelector)$/i.test(key))
    .flatMap((map) =>
      Object.keys(objectAt(map.value)).flatMap((key) => {
        const words = mayBeTemplate(key) ? undefined : (misspelt(resource, map, key) ?? misplaced(resource, map, key));
        return words ? { ...words, path: [...map.path, key] } : [];
      }),
    );
}

type Words = Omit<Flaw, 'path'>;

function misspelt({ kind }: Resource, { value }: Field, key: string): Words | undefined {
  if (allKnown.includes(key) || !key.includes('.')) return undefined;
  const [domain = '', name] = key.split('/');
  const meant = allKnown.find((each) => {
    const [knownDomain = '', knownName] = each.split('/');
    return (
      isSlip(key, each) ||
      (name === knownName && domain.length === knownDomain.length && nearest(domain, [knownDomain]))
    );
  });
  const isTraefiks = key.toLowerCase() === meant && meant.startsWith('traefik');
  if (meant && !isTraefiks && at(value, meant) === undefined)
    return { problem: `has the key ${key}, which no controller reads.`, help: `Did you mean ${meant}?` };
  if (unknownRouterOption.test(key))
    return {
      problem: `has the key ${key}, which Traefik does not know.`,
      help: "Look it up among Traefik's annotations.",
    };
  // In a resource, the schema shows this.
  if (kind === valuesKind && /^[\w./-]+["':]$/.test(key) && !isLabelKey(key))
    return { problem: `has the key ${key}, which Kubernetes refuses.`, help: 'Remove its last character.' };
  return undefined;
}

function misplaced({ kind, value }: Resource, { path, key: own }: Field, key: string): Words | undefined {
  const other = own === 'labels' ? 'annotations' : own === 'annotations' ? 'labels' : undefined;
  if (!other) return undefined;
  if (wellKnownKeys[other].includes(key) && at(value, ...path.slice(0, -1), other, key) === undefined)
    return { problem: `has ${key} among its ${own}, where it has no effect.`, help: `Move it to the ${other}.` };
  const pod =
    path.length === 2 &&
    /^(Deployment|StatefulSet|DaemonSet|Job|CronJob|Rollout)$/.test(kind) &&
    podTemplatePath(value);
  if (
    !pod ||
    !keyForPods.test(key) ||
    ['labels', 'annotations'].some((map) => at(value, ...pod, 'metadata', map, key) !== undefined)
  )
    return undefined;
  return {
    problem: `has ${key} in its own metadata, which its pods do not get.`,
    help: 'Move it to the pod template.',
  };
}
