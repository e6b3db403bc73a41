import { outline, stepPaths, stepText } from '../../analysis/ignore/step-text.ts';
import { describeSet } from '../../analysis/sets/sets.ts';
import { type IgnoreStep, stepsOf } from '../../argo/ignore-rule.ts';
import { type Shape, schemas } from '../../argo/schema.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { nearest } from '../../nearest.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { originOf, placeOf } from '../../yaml/origin.ts';
import { formatPath, type KeyPath, listAt, objectAt } from '../../yaml/value.ts';

const listPath = ['spec', 'ignoreApplicationDifferences'];

/** `ignoreApplicationDifferences` only ever sees Applications, so a path that none can have hides nothing. */
export function deadSetDifferences(set: ApplicationSet): Match[] {
  const steps = listAt(set.value, ...listPath).flatMap((entry, index) =>
    stepsOf(objectAt(entry), originOf(set.origin, ...listPath, index)),
  );
  return steps.flatMap((step) => {
    const dead = deadEndOf(step);
    if (!dead) return [];
    return {
      place: placeOf(step.origin),
      identity: [named(describeSet(set)), 'ignoreApplicationDifferences', step.text],
      message: `${stepText(step)} hides nothing: ignoreApplicationDifferences acts on the Applications themselves, and none has ${formatPath(dead.path)}.`,
      help: dead.help,
      applications: set.applications,
      object: set,
    };
  });
}

interface DeadEnd {
  path: KeyPath;
  help: string;
}

function deadEndOf(step: IgnoreStep): DeadEnd | undefined {
  // After a pipe, a comma starts a path that its text alone does not tell.
  const isTangled = step.type === 'jq' && ['|', ','].every((mark) => outline(step.text).includes(mark));
  if (isTangled || hasUnknown(step.text) || step.text.includes('{{')) return undefined;
  const ends = stepPaths(step).map(({ path }) => deadEndIn(schemas.Application, path, 0));
  return ends.every(Boolean) ? ends[0] : undefined;
}

function deadEndIn(shape: Shape, path: KeyPath, depth: number): DeadEnd | undefined {
  const key = path[depth];
  if (key === undefined || shape.type === 'any' || shape.type === 'object') return undefined;
  const end = (help: string) => ({ path: path.slice(0, depth + 1), help });
  if (shape.type === 'map' || (shape.type === 'list' && typeof key === 'number'))
    return deadEndIn(shape.of, path, depth + 1);
  if (shape.type === 'list') return end('That is a list: pick an item, by its position or with a jq expression.');
  if (shape.type !== 'struct')
    return end('The path goes on below a single value. In a pointer, a slash within a key is written ~1.');
  // In jq, `[]` also takes every field of a map.
  if (typeof key === 'number') return undefined;
  const field = shape.fields.get(key);
  if (field) return deadEndIn(field.shape, path, depth + 1);
  const meant = nearest(key, shape.fields.keys());
  return end(
    meant
      ? `Write ${meant} in place of ${key}.`
      : "To ignore a field of a deployed resource, put a rule under the template's spec.ignoreDifferences.",
  );
}
