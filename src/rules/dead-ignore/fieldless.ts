import { ownerOf } from '../../analysis/owner.ts';
import { stepFields } from '../../argo/ignore-rule.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { ignoreRulesPath } from '../../fixes/edits.ts';
import type { Application } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { listAt, objectAt } from '../../yaml/value.ts';

const listNames: readonly string[] = Object.values(stepFields);

/** An entry with any other key does list fields, though misspelt or of the wrong type. */
export function fieldless(application: Application): Match[] {
  return listAt(application.value, ...ignoreRulesPath).flatMap((entry, index) => {
    const fields = objectAt(entry);
    const isBare = ([key, value]: [string, unknown]) =>
      ['group', 'kind', 'name', 'namespace'].includes(key) ||
      (listNames.includes(key) && (value === null || (Array.isArray(value) && value.length === 0)));
    if (typeof fields.kind !== 'string' || !Object.entries(fields).every(isBare)) return [];
    return {
      place: placeOf(application.origin, ...ignoreRulesPath, index),
      identity: [named(ownerOf(application)), fields.kind, 'no fields'],
      message: `This rule for ${fields.kind} lists no fields, so it hides nothing. It does not make Argo CD ignore the whole resource.`,
      help: `Name the fields under one of ${listNames.join(', ')}, or remove the rule.`,
      applications: [application],
      premises: ['spec'],
    };
  });
}
