import { ownerOf } from '../../analysis/owner.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { effectiveField } from '../../fleet/files/overrides.ts';
import type { Fleet } from '../../fleet/model.ts';
import { hasUnknownVariable } from '../../render/build-variables.ts';
import { placeOf } from '../../yaml/origin.ts';
import { listAt, stringAt } from '../../yaml/value.ts';
import type { HelmSource } from './sources.ts';

/** The value is never quoted, not even the part that is lost: it is often a password or its hash. */
export function* eatenDollars({ repo }: Fleet, { application, source }: HelmSource): Generator<Match> {
  const { value: parameters, origin } = effectiveField(repo, source, 'helm', 'parameters');
  for (const [index, parameter] of listAt(parameters).entries()) {
    const [name, value] = [stringAt(parameter, 'name'), stringAt(parameter, 'value')];
    if (!hasUnknownVariable(value)) continue;
    const place = placeOf(origin, index, 'value');
    yield {
      place,
      identity: [named(ownerOf(application)), 'parameters', name],
      message: `Argo CD takes a $ in the Helm parameter ${name} for the start of a variable that it does not have, and drops that part of the value.`,
      help: 'Write $$ for each dollar sign that the chart should get, or move the value to valuesObject, where nothing is replaced. Only $ARGOCD_APP_* variables exist.',
      applications: [application],
      premises: ['values'],
      written: { text: value, holder: application },
    };
  }
}
