import { posix } from 'node:path';
import page from '../../docs/rules/shadowed-setting.md';
import { applicationsForMatch, ownerOf } from '../analysis/owner.ts';
import { sourcesOf } from '../argo/application.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Application, Installation } from '../fleet/model.ts';
import { kustomizationNames } from '../render/index.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { firstValue, parseDocuments } from '../yaml/parse.ts';
import {
  at,
  canonical,
  formatPath,
  isObject,
  type Json,
  type KeyPath,
  listAt,
  sameValue,
  stringAt,
} from '../yaml/value.ts';

export const shadowedSetting: Rule = {
  id: 'shadowed-setting',
  severity: 'warning',
  page,
  application: (application) => [
    ...discardedValues(application),
    ...ignoredSource(application),
    ...undetectedTools(application),
    ...idlePatterns(application),
  ],
  repository: ({ installations }) =>
    installations.flatMap((installation) => [...legacyRules(installation), ...operatorKeys(installation)]),
};

/** A sentence on what is lost. When nothing is, the finding is only about dead text. */
function loss(items: readonly string[]): { severity?: 'notice'; words: string } {
  if (items.length === 0)
    return { severity: 'notice', words: 'Nothing is lost today, but an edit here has no effect.' };
  const more = items.length > 3 ? ` and ${items.length - 3} more` : '';
  return { words: `This loses ${items.slice(0, 3).join(', ')}${more}.` };
}

function* legacyRules({ cm }: Installation): Generator<Match> {
  for (const { legacy, by } of cm.replaced) {
    const kept = leaves(firstValue(by.value) ?? null).map(({ value }) => value);
    const { severity, words } = loss(legacy.steps.map(({ text }) => text).filter((text) => !kept.includes(text)));
    yield {
      place: placeOf(legacy.origin),
      identity: ['legacy', by.key],
      severity,
      message: `The key ${by.key} replaces this rule for ${legacy.key} in resource.customizations; the two are not merged. ${words}`,
      help: `Move what you still need into ${by.key}, and delete this rule.`,
      related: [{ place: placeOf(by.origin), label: 'the key that wins' }],
    };
  }
}

function* operatorKeys({ shadowed }: Installation): Generator<Match> {
  for (const { lost, by } of shadowed) {
    const [before = null, after = null] = [lost, by].map(({ value }) => firstValue(value));
    const kept = new Set(leaves(after).map(({ value }) => value));
    const missing = leaves(before).filter(({ value }) => !kept.has(value));
    const { severity, words } = loss(missing.map(({ value }) => String(value)));
    yield {
      place: placeOf(lost.origin),
      identity: ['operator', by.key],
      severity,
      message: `The ArgoCD resource sets the argocd-cm key ${by.key} a second time, and that value replaces this one whole. ${words}`,
      help: 'Merge the two into one. extraConfig beats every other field, and of two entries for one kind the later wins.',
      related: [{ place: placeOf(by.origin), label: 'the value that wins' }],
    };
  }
}

function leaves(value: Json, path: KeyPath = []): { path: KeyPath; value: Json }[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leaves(item, [...path, index]));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => leaves(item, [...path, key]));
  return value === null && path.length === 0 ? [] : [{ path, value }];
}

function* discardedValues(application: Application): Generator<Match> {
  for (const { value: source, path } of sourcesOf(application.value)) {
    const [object, text] = [at(source, 'helm', 'valuesObject'), stringAt(source, 'helm', 'values')];
    const [document] = isObject(object) ? parseDocuments(text) : [];
    if (!document || (hasUnknown(text) && !isObject(document.value))) continue;
    const lost = leaves(document.value).filter((leaf) => canonical(at(object, ...leaf.path)) !== canonical(leaf.value));
    const names = isObject(document.value) ? lost.map((leaf) => formatPath(leaf.path)) : ['all that values holds'];
    const { severity, words } = loss(names);
    yield {
      place: placeOf(application.origin, ...path, 'helm', 'values'),
      identity: [named(ownerOf(application)), 'values'],
      severity,
      message: `${ownerOf(application)} has both values and valuesObject, so Argo CD discards values whole. ${words}`,
      help: 'Move these values into valuesObject, and delete values.',
      related: [
        { place: placeOf(application.origin, ...path, 'helm', 'valuesObject'), label: 'the values that count' },
      ],
      applications: applicationsForMatch(application),
    };
  }
}

function* ignoredSource(application: Application): Generator<Match> {
  const { value, origin } = application;
  const [source, sources] = [at(value, 'spec', 'source'), listAt(value, 'spec', 'sources')];
  if (!isObject(source) || sources.length === 0) return;
  const what = stringAt(source, 'chart') || stringAt(source, 'path');
  const repeated = sources.some((other) => sameValue(other, source));
  // A set can choose `sources` for some of its Applications and leave `source` to the others.
  const template = application.set && at(application.set.value, 'spec', 'template', 'spec');
  if (template && !(isObject(at(template, 'source')) && listAt(template, 'sources').length > 0)) return;
  const { severity, words } = loss(repeated || what === '' ? [] : [`the source ${what}`]);
  yield {
    place: placeOf(origin, 'spec', 'source'),
    identity: [named(ownerOf(application)), 'source'],
    severity,
    message: `${ownerOf(application)} has both source and sources, so Argo CD ignores source. ${words}`,
    help: 'Make it an item of sources, or delete it.',
    related: [{ place: placeOf(origin, 'spec', 'sources'), label: 'the sources that count' }],
    applications: applicationsForMatch(application),
  };
}

/** A `directory` block decides the tool, so Argo CD does not look whether the folder is a chart or a kustomization. */
function* undetectedTools(application: Application): Generator<Match> {
  for (const { value, origin, tool, reads, manifests, problems } of application.sources) {
    if (tool !== 'directory' || !isObject(at(value, 'directory'))) continue;
    const folder = stringAt(value, 'path');
    // A file that include or exclude leaves out is not among the reads, and was left out on purpose.
    const marker = [...kustomizationNames, 'Chart.yaml'].find((name) => reads.includes(posix.join(folder, name)));
    if (!marker) continue;
    const isChart = marker === 'Chart.yaml';
    const isEmpty = manifests.length + problems.length === 0;
    const effect = isEmpty
      ? 'They give no resource, so it shows Synced with nothing deployed.'
      : `${isChart ? 'Helm' : 'Kustomize'} never runs.`;
    yield {
      place: placeOf(origin, 'directory'),
      identity: [named(ownerOf(application)), 'directory', marker],
      severity: isChart && !isEmpty && problems.length === 0 ? 'notice' : undefined,
      warnsIfNew: true,
      message: `${ownerOf(application)} has a directory block, so Argo CD reads the ${isChart ? 'chart' : 'kustomization'} in ${folder} as plain files. ${effect}`,
      help: `Delete the directory block: without it, Argo CD picks the tool by ${marker}.`,
      applications: [application],
      premises: ['spec'],
    };
  }
}

/** `include` and `exclude` are each one pattern, for the path below the source's folder. */
function* idlePatterns(application: Application): Generator<Match> {
  for (const { value, origin } of application.sources)
    for (const key of ['include', 'exclude']) {
      const pattern = stringAt(value, 'directory', key);
      const isList = pattern.includes(',') && !pattern.includes('{');
      if (hasUnknown(pattern) || (!isList && !/^\.?\//.test(pattern))) continue;
      yield {
        place: placeOf(origin, 'directory', key),
        identity: [named(ownerOf(application)), 'directory', key],
        message: `directory.${key} of ${ownerOf(application)} matches no file: ${isList ? 'outside braces, a comma is part of the name' : 'no path that it is compared with starts with / or ./'}.`,
        help: isList ? `Write {${pattern.replace(/, +/g, ',')}}.` : "Start the pattern below the source's path.",
        applications: [application],
        premises: ['spec'],
      };
    }
}
