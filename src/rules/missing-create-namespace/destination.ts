import { optionMistakes } from '../../analysis/sync-options.ts';
import { destinationOf, syncOptionsPath } from '../../argo/application.ts';
import { type Application, lacksChart } from '../../fleet/model.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { listAt } from '../../yaml/value.ts';

export const option = 'CreateNamespace=true';

/** It deploys something to its destination namespace, and does not say that this is made outside Git. */
export function reliesOnDestination(application: Application): boolean {
  const { value, sources, resources } = application;
  const { namespace } = destinationOf(value);
  if (optionsOf(application).some((text) => /createnamespace\W+false/i.test(text))) return false;
  // Nearly every chart needs its namespace.
  return sources.some(lacksChart) || resources.some((resource) => resource.namespace === namespace);
}

/** The sync options that were meant to be `CreateNamespace=true`. */
export function misspeltOptions(application: Application): Place[] {
  const options = optionsOf(application);
  return optionMistakes(options, 'application', undefined)
    .filter(({ index, correction }) => correction === option || /createnamespace/i.test(options[index] ?? ''))
    .map(({ index }) => placeOf(application.origin, ...syncOptionsPath, index));
}

function optionsOf({ value }: Application): string[] {
  return listAt(value, ...syncOptionsPath).map((item) => (typeof item === 'string' ? item : ''));
}
