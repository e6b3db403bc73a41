import page from '../../docs/rules/duplicate-key.md';
import { ownerOf } from '../analysis/owner.ts';
import { fieldName, reachOf, writtenObjects } from '../analysis/written-objects.ts';
import { sourcesOf } from '../argo/application.ts';
import type { CmEntry } from '../argo/cm/entry.ts';
import { argocdCmName, isConfigMap, isOperatorResource } from '../argo/cm/layer.ts';
import type { Severity } from '../config/settings.ts';
import { named } from '../findings/identity.ts';
import type { Match, Preview, Rule } from '../findings/rule.ts';
import { isAssembled } from '../fleet/files/assembled-keys.ts';
import type { Application, FileRole, Installation, RepeatedKeys } from '../fleet/model.ts';
import { previewLines, shortened } from '../ignore/lines.ts';
import { describePath, maskedAt } from '../kube/secrets.ts';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import type { LocatedDuplicate } from '../yaml/documents.ts';
import { type Origin, originOf, type Place, placeAt } from '../yaml/origin.ts';
import { type DuplicateKey, firstValue, parseDocuments } from '../yaml/parse.ts';
import {
  at,
  formatPath,
  isObject,
  type Json,
  type JsonObject,
  type KeyPath,
  sameValue,
  stringAt,
} from '../yaml/value.ts';

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  severity: 'error',
  page,
  check(fleet) {
    const ofArgoCd = [
      ...writtenObjects(fleet).flatMap(({ kind, object, applications }) =>
        matchesOf(object.duplicates, `${kind} ${object.name}`, applications),
      ),
      ...fleet.declared.flatMap((application) => inlineValueMatches(application, fleet.repo)),
      ...fleet.installations.flatMap(argocdCmMatches),
    ];
    const reported = new Set(ofArgoCd.map(({ place }) => lineOf(place)));
    return [
      ...ofArgoCd,
      ...fleet.repeatedKeys.flatMap(fileMatches).filter(({ place }) => !reported.has(lineOf(place))),
    ];
  },
};

function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** An error where what is lost decides what gets deployed at all, and a warning where it is one of its values. */
const roles: Record<FileRole, { subject: string; severity: Severity }> = {
  kustomization: { subject: 'the kustomization', severity: 'error' },
  override: { subject: 'the source override', severity: 'error' },
  chart: { subject: "the chart's metadata", severity: 'warning' },
  values: { subject: 'the value file', severity: 'warning' },
  generator: { subject: "the generator's file", severity: 'warning' },
  manifest: { subject: 'the manifest', severity: 'notice' },
};

/** These files may hold anything, secrets too, so the lost value is pointed at and not shown. */
function fileMatches({ role, object, duplicates, applications }: RepeatedKeys): Match[] {
  const { subject, severity } = roles[role];
  return notWithinLost(duplicates).map((duplicate) => matchOf(duplicate, object || subject, applications, severity));
}

function inlineValueMatches(application: Application, repo: Repo): Match[] {
  return sourcesOf(application.value).flatMap(({ value, path }) => {
    const origin = originOf(application.origin, ...path, 'helm', 'values');
    const subject = `the inline values of ${ownerOf(application)}`;
    return duplicatesIn(stringAt(value, 'helm', 'values'), origin).flatMap((duplicate) => {
      const matches = matchesOf([duplicate], subject, reachOf(application));
      if (!isAssembled(duplicate, repo)) return matches;
      if (sameValue(duplicate.lost, duplicate.kept)) return [];
      const message = `A template puts ${formatPath(duplicate.path)} twice into ${subject}. The last replaces the first whole; the two are not merged.`;
      const help = 'If the last is meant to override the first, nothing is wrong. If not, merge them in the template.';
      return matches.map((match): Match => ({ ...match, severity: 'notice', message, help, related: [] }));
    });
  });
}

function argocdCmMatches({ cm, documents }: Installation): Match[] {
  const inDocuments = documents.flatMap(({ value, duplicates }) => {
    if (isConfigMap(value, argocdCmName)) return matchesOf(duplicates, 'argocd-cm');
    if (isOperatorResource(value)) return matchesOf(duplicates, `ArgoCD ${stringAt(value, 'metadata', 'name')}`);
    return matchesOf(duplicates?.filter(touchesSettings), 'the values for argocd-cm');
  });
  const inBlocks = [...cm.entries.values()]
    .flatMap(blocksOf)
    .flatMap(({ key, value, origin }) => matchesOf(duplicatesIn(value, origin), `the argocd-cm key ${key}`));
  return [...inDocuments, ...inBlocks];
}

/** In a values file: a key within `configs.cm`, or one that holds it. */
function touchesSettings({ path, lost, kept }: DuplicateKey): boolean {
  const holds = (value: Json) =>
    [['configs', 'cm'], ...(path.at(-1) === 'configs' ? [['cm']] : [])].some((inner) => at(value, ...inner));
  return path.some((key, index) => key === 'cm' && path[index - 1] === 'configs') || holds(lost) || holds(kept);
}

/** The YAML texts of one key. The legacy block holds more of them; a health check is Lua. */
function blocksOf(entry: CmEntry): CmEntry[] {
  if (/^resource\.customizations\.health\.|^ui\./.test(entry.key)) return [];
  const block = entry.key === 'resource.customizations' ? firstValue(entry.value) : undefined;
  const inner = Object.keys(isObject(block) ? block : {}).flatMap((target) =>
    ['ignoreDifferences', 'ignoreResourceUpdates', 'actions'].map((type) => ({
      key: `${entry.key} (${type} of ${target})`,
      value: stringAt(block, target, type),
      origin: originOf(entry.origin, target, type),
    })),
  );
  return [entry, ...inner];
}

/** The duplicates of a string that holds YAML. An origin leads only to the last of a key, so the others count back from it. */
function duplicatesIn(text: string, origin: Origin): LocatedDuplicate[] {
  const [document] = parseDocuments(text);
  if (!document) return [];
  const block = { path: '', text: document.text };
  const surviving = notWithinLost(document.duplicates);
  const lastOffsets = new Map(surviving.map(({ path, keptOffset }) => [JSON.stringify(path), keptOffset]));
  return surviving.map((duplicate) => ({
    ...duplicate,
    places() {
      const { file, line, column, depth } = origin.locate(duplicate.path);
      const last = placeAt(block, lastOffsets.get(JSON.stringify(duplicate.path)) ?? 0).line;
      const linesBack = (offset: number) => (depth === duplicate.path.length ? last - placeAt(block, offset).line : 0);
      const place = (offset: number) => ({ file, line: Math.max(1, line - linesBack(offset)), column });
      return { lost: place(duplicate.lostOffset), kept: place(duplicate.keptOffset) };
    },
  }));
}

/** A duplicate inside a value that is itself lost has no effect of its own. */
function notWithinLost<T extends DuplicateKey>(duplicates: readonly T[]): T[] {
  const lastOffsets = new Map(duplicates.map(({ path, keptOffset }) => [JSON.stringify(path), keptOffset]));
  const isLost = ({ path, keptOffset }: T) =>
    path.some((_, length) => keptOffset < (lastOffsets.get(JSON.stringify(path.slice(0, length))) ?? 0));
  return duplicates.filter((duplicate) => !isLost(duplicate));
}

function matchesOf(
  duplicates: readonly LocatedDuplicate[] | undefined,
  subject: string,
  applications: readonly Application[] = [],
): Match[] {
  return notWithinLost(duplicates ?? []).map((duplicate) => ({
    ...matchOf(duplicate, subject, applications, 'error'),
    preview: previewOfLost(duplicate, subject),
  }));
}

function matchOf(
  duplicate: LocatedDuplicate,
  subject: string,
  applications: readonly Application[],
  severity: Severity,
): Match {
  const { path, lost, kept } = duplicate;
  const places = duplicate.places();
  const same = sameValue(lost, kept);
  const maybeSame = hasUnknown([path.join(), lost, kept]) && typeof lost !== 'object';
  // Only the path is known, and it may be that of a Secret.
  const field = describePath({ kind: 'Secret', ...nestedAt(path, kept) }, path);
  const first = places.lost.line === places.kept.line ? 'the first' : `the one on line ${places.lost.line}`;
  return {
    place: places.kept,
    identity: [named(subject), fieldName(path)],
    severity: same || maybeSame || hasUnknown(path.join()) ? 'notice' : severity,
    message: same
      ? `${field} is written twice in ${subject}, with the same value. An edit to ${first} would have no effect.`
      : `${field} is written twice in ${subject}. Only the last value counts, so ${first} is lost.`,
    help: same ? 'Delete one of them.' : 'Merge the two under one key, or delete the one that you do not want.',
    related: [{ place: places.lost, label: same ? 'first written here' : 'the value that is lost' }],
    applications,
  };
}

function previewOfLost({ path, lost, kept }: LocatedDuplicate, subject: string): Preview | undefined {
  const nested = nestedAt(path, maskedAt(path, lost));
  if (sameValue(lost, kept) || !nested) return undefined;
  return { subject: `Lost from ${subject}`, lines: shortened(previewLines(nested, [path]), 20) };
}

/** A map that holds nothing but the value at the path. */
function nestedAt(path: KeyPath, value: Json): JsonObject | undefined {
  const nested = path.reduceRight<Json>(
    (inner, key) => (typeof key === 'number' ? Array.from({ length: key + 1 }, () => inner) : { [key]: inner }),
    value,
  );
  return isObject(nested) ? nested : undefined;
}
