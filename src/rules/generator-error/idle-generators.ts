import { violationsOf } from '../../analysis/schema/violations.ts';
import { describeSet } from '../../analysis/sets/sets.ts';
import { generatorsOf, type TypedGenerator } from '../../appset/walk.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, listAt, sameValue, stringAt } from '../../yaml/value.ts';

/** Argo CD takes an empty result for success, so nothing else tells that a set does less than it seems to. */
export function idleGenerators(set: ApplicationSet, before: ApplicationSet | undefined): Match[] {
  const generators = generatorsOf(set);
  const dead = generators.flatMap((generator) => deadPatterns(set, generator));
  const { drafts, problems, unmatched } = set.expansion;
  if (dead.length + drafts.length + problems.length > 0) return dead;
  // An empty list is how people switch a set off.
  if (generators.length === 0 || generators.some(isEmptyList)) return [];
  return [
    {
      place: placeOf(set.origin, 'spec', 'generators'),
      alsoAt: [
        ...unmatched.map(({ place }) => place),
        ...violationsOf('ApplicationSet', set).map(({ path }) => placeOf(set.origin, ...path)),
      ],
      identity: [named(describeSet(set)), 'empty'],
      severity: 'notice',
      warnsIfNew:
        before &&
        before.applications.length > 0 &&
        !generators.some(hasExclusion) &&
        !sameValue(at(before.value, 'spec', 'generators'), at(set.value, 'spec', 'generators')),
      message: `${describeSet(set)} generates no Application.`,
      help: 'Check its paths and selectors. A selector beside a generator sees parameters, such as metadata.labels.env, and not labels.',
    },
  ];
}

/** That is how people switch an Application off. */
function hasExclusion({ spec }: TypedGenerator): boolean {
  return listAt(spec, 'directories').some((item) => at(item, 'exclude') === true);
}

function isEmptyList({ type, spec }: TypedGenerator): boolean {
  return type === 'list' && listAt(spec, 'elements').length === 0;
}

function deadPatterns(set: ApplicationSet, { type, spec, path }: TypedGenerator): Match[] {
  return (type === 'git' ? listAt(spec, 'directories') : []).flatMap((item, index) => {
    const pattern = stringAt(item, 'path');
    const meant = pattern.replace(/^\.?\/|\/$/g, '');
    if (meant === pattern || meant === '') return [];
    return {
      place: placeOf(set.origin, ...path, 'directories', index, 'path'),
      identity: [named(describeSet(set)), pattern],
      severity: 'warning',
      // A value that is still to come can leave a slash at either end.
      premises: pattern.startsWith('./') ? ['spec'] : ['spec', 'empty'],
      message: `The pattern ${pattern} can match no directory, so it ${at(item, 'exclude') === true ? 'excludes nothing' : 'gives no Application'}.`,
      help: `Write ${meant}: directories are compared without a slash or ./ at either end.`,
    };
  });
}
