import page from '../../docs/rules/invalid-sync-option.md';
import { ownerOf } from '../analysis/owner.ts';
import { optionMistakes } from '../analysis/sync-options.ts';
import { syncOptionsPath } from '../argo/application.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import type { Fix, Match, Rule } from '../findings/rule.ts';
import { replaceText } from '../fixes/edits.ts';
import type { Application } from '../fleet/model.ts';
import { annotation, annotationItems, type Resource } from '../kube/resource.ts';
import { type Origin, placeOf } from '../yaml/origin.ts';
import { at, isObject, type KeyPath, listAt } from '../yaml/value.ts';

export const invalidSyncOption: Rule = {
  id: 'invalid-sync-option',
  severity: 'warning',
  page,
  *check({ declared, roots, settings: { argocdVersion } }) {
    for (const application of declared) {
      yield* inList(application, argocdVersion);
      const theirs = new Set(
        application.sources.flatMap(({ local, manifests }) => (local ? [] : manifests.map(({ value }) => value))),
      );
      for (const resource of application.resources) {
        if (!theirs.has(resource.value)) yield* inAnnotation(resource, [application], argocdVersion);
      }
    }
    for (const resource of roots.flatMap(({ resources }) => resources))
      yield* inAnnotation(resource, [], argocdVersion);
  },
};

function* inList(application: Application, version: string | undefined): Generator<Match> {
  const { value, origin } = application;
  const applications = [application];
  const items = listAt(value, ...syncOptionsPath);
  if (isObject(at(value, ...syncOptionsPath)) || items.some(isObject)) {
    yield {
      place: placeOf(origin, ...syncOptionsPath, items.findIndex(isObject)),
      identity: [ownerOf(application), 'map'],
      severity: 'error',
      message: `The syncOptions of ${ownerOf(application)} hold a map, so Kubernetes rejects the whole object.`,
      help: 'Write a list of strings with = in them, such as: - CreateNamespace=true',
      applications,
    };
  }
  const options = items.map((item) => (typeof item === 'string' ? item : ''));
  for (const { index, message, help, correction } of optionMistakes(options, 'application', version)) {
    const [path, option] = [[...syncOptionsPath, index], options[index] ?? ''];
    // argocd-autopilot writes this into every root, beside the field that does what it means.
    if (option === 'allowEmpty=true' && at(value, 'spec', 'syncPolicy', 'automated', 'allowEmpty') === true) continue;
    const fix = correction ? respell(origin, path, option, correction) : undefined;
    yield {
      place: placeOf(origin, ...path),
      identity: [ownerOf(application), option],
      message,
      help,
      applications,
      fix,
    };
  }
}

function* inAnnotation(
  { value, origin, kind, name }: Resource,
  applications: Application[],
  version: string | undefined,
): Generator<Match> {
  const options = annotationItems(value, syncOptionsAnnotation);
  const path = ['metadata', 'annotations', syncOptionsAnnotation];
  for (const { index, message, help, correction } of optionMistakes(options, 'annotation', version)) {
    const [text, option] = [annotation(value, syncOptionsAnnotation), options[index] ?? ''];
    const corrected = () =>
      text
        .split(',')
        .map((item) => (item.trim() === option ? item.replace(option, correction ?? '') : item))
        .join(',');
    const fix = correction ? respell(origin, path, text, corrected()) : undefined;
    yield { place: placeOf(origin, ...path), identity: [`${kind} ${name}`, option], message, help, applications, fix };
  }
}

function respell(origin: Origin, path: KeyPath, text: string, corrected: string): Fix | undefined {
  const edits = replaceText(origin, path, text, corrected);
  return edits && { description: `write ${corrected}`, edits };
}
