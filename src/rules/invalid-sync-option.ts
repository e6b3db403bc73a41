import page from '../../docs/rules/invalid-sync-option.md';
import { ownerOf } from '../analysis/owner.ts';
import { isInEffect, optionMistakes } from '../analysis/sync-options.ts';
import { syncOptionsPath } from '../argo/application.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { named } from '../findings/identity.ts';
import type { Fix, Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { replaceText } from '../fixes/edits.ts';
import { mayTurnOn, mayTurnOnFor } from '../fixes/sync-option.ts';
import { type Application, type Fleet, sourceOf } from '../fleet/model.ts';
import { annotation, annotationItems, type Resource } from '../kube/resource.ts';
import { type Origin, placeOf } from '../yaml/origin.ts';
import { at, isObject, type KeyPath, listAt, objectAt } from '../yaml/value.ts';

export const invalidSyncOption: Rule = {
  id: 'invalid-sync-option',
  severity: 'warning',
  page,
  application: async (application, { fleet }) =>
    (
      await Promise.all([
        inList(fleet, application),
        ...application.resources.filter(hasOptions).map((resource) => inAnnotation(resource, application, fleet)),
      ])
    ).flat(),
  async *repository(fleet) {
    for (const { resources } of fleet.roots)
      for (const resource of resources.filter(hasOptions)) yield* await inAnnotation(resource, undefined, fleet);
  },
};

async function inList(fleet: Fleet, application: Application): Promise<Match[]> {
  const { value, origin } = application;
  const applications = [application];
  const items = listAt(value, ...syncOptionsPath);
  const matches: Match[] = [];
  if (isObject(at(value, ...syncOptionsPath)) || items.some(isObject)) {
    matches.push({
      place: placeOf(origin, ...syncOptionsPath, items.findIndex(isObject)),
      identity: [named(ownerOf(application)), 'map'],
      severity: 'error',
      message: `The syncOptions of ${ownerOf(application)} hold a map, so Kubernetes rejects the whole object.`,
      help: 'Write a list of strings with = in them, such as: - CreateNamespace=true',
      applications,
    });
  }
  const options = items.map((item) => (typeof item === 'string' ? item : ''));
  const mistakes = optionMistakes(options, 'application', fleet.settings.argocdVersion);
  for (const { index, message, help, correction } of mistakes) {
    const [path, option] = [[...syncOptionsPath, index], options[index] ?? ''];
    if (isInEffect(value, option)) continue;
    const isFixable = correction && (await mayTurnOn(fleet, application, correction));
    matches.push({
      place: placeOf(origin, ...path),
      identity: [named(ownerOf(application)), option],
      message,
      help,
      applications,
      fix: isFixable ? respell(origin, path, option, correction) : undefined,
    });
  }
  return matches;
}

const annotationPath = ['metadata', 'annotations', syncOptionsAnnotation];

function hasOptions({ value }: Resource): boolean {
  return annotation(value, syncOptionsAnnotation) !== '';
}

async function inAnnotation(resource: Resource, application: Application | undefined, fleet: Fleet): Promise<Match[]> {
  const version = fleet.settings.argocdVersion;
  const { value, origin, kind, name } = resource;
  const options = annotationItems(value, syncOptionsAnnotation);
  // What another repository writes cannot be mended here.
  if (application && sourceOf(application, resource)?.local === false) return [];
  const policies = [application?.value, value, objectAt(value, 'spec', 'template')];
  const isCopy = (option: string) => policies.some((each) => each && isInEffect(each, option, 'annotation'));
  const mistakes = optionMistakes(options, 'annotation', version).filter(({ index }) => !isCopy(options[index] ?? ''));
  // They stand on one line, so one edit respells them all.
  const corrections = new Map<string | undefined, string>();
  for (const { index, correction } of mistakes)
    if (correction && (await mayTurnOnFor(fleet, application, resource, correction)))
      corrections.set(options[index], correction);
  const text = annotation(value, syncOptionsAnnotation);
  const corrected = text.replace(/[^,]+/g, (item) => item.replace(item.trim(), (own) => corrections.get(own) ?? own));
  const after = options.map((option) => corrections.get(option) ?? option);
  const agree = optionMistakes(after, 'annotation', version).every(({ index }) => !corrections.has(options[index]));
  return mistakes.map(({ index, message, help }) => ({
    place: placeOf(origin, ...annotationPath),
    identity: [named(`${kind} ${name}`), options[index] ?? ''],
    message,
    help,
    applications: application ? [application] : [],
    resource,
    fix: agree && corrections.has(options[index]) ? respell(origin, annotationPath, text, corrected) : undefined,
  }));
}

function respell(origin: Origin, path: KeyPath, text: string, corrected: string): Fix | undefined {
  const edits = replaceText(origin, path, text, corrected);
  return edits && { description: `write ${corrected}`, edits };
}
