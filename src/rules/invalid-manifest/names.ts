import { hasEmptyPart } from '../../analysis/unsettled.ts';
import type { WrittenObject } from '../../analysis/written-objects.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { isDnsSubdomain } from '../../kube/selector.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';

export function nameMatches({ kind, object, applications }: WrittenObject): Match[] {
  const { name, origin } = object;
  if (name === '' || hasUnknown(name) || isDnsSubdomain(name)) return [];
  const place = placeOf(origin, 'metadata', 'name');
  return [
    {
      place,
      identity: [named(`${kind} ${name}`), 'spec', 'metadata.name'],
      message: `Kubernetes refuses the name ${name}, so this ${kind} is never created.`,
      help: 'Use lower-case letters, digits, dashes and dots, with a letter or digit at each end.',
      applications,
      object,
      premises: hasEmptyPart(name) ? ['spec', 'empty'] : ['spec'],
      written: { text: name, holder: object },
    },
  ];
}
