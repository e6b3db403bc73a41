import { applicationsFrom, describeSet, leftoverIn } from '../../analysis/sets/sets.ts';
import { hasEmptyPart } from '../../analysis/unsettled.ts';
import { surestFirst } from '../../appset/assumptions.ts';
import type { Generated } from '../../appset/model.ts';
import { sourcesOf } from '../../argo/application.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { isDnsSubdomain } from '../../kube/selector.ts';
import { groupBy } from '../../lists.ts';
import { once } from '../../memo.ts';
import { replaceUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, formatPath, type KeyPath, stringAt } from '../../yaml/value.ts';

/** A field of a generated Application that cannot be what its author meant. */
interface BrokenField {
  draft: Generated;
  path: KeyPath;
  text: string;
  /** Absent for a name that is merely invalid. */
  leftover?: string;
}

const namePath = ['metadata', 'name'];
const fixedPaths = [
  namePath,
  ['spec', 'project'],
  ...['server', 'name', 'namespace'].map((key) => ['spec', 'destination', key]),
];
const sourceFields = [['repoURL'], ['path'], ['chart'], ['targetRevision'], ['helm', 'releaseName']];

function brokenFieldsOf(draft: Generated): BrokenField[] {
  const broken: BrokenField[] = [];
  const test = (path: KeyPath, text: string) => {
    const leftover = leftoverIn(text);
    const isInvalid = path === namePath && !isDnsSubdomain(replaceUnknown(text, () => 'a'));
    if (leftover || isInvalid) broken.push({ draft, path, text, leftover });
  };
  for (const path of fixedPaths) test(path, stringAt(draft.value, ...path));
  for (const { value, path } of sourcesOf(draft.value))
    for (const keys of sourceFields) test([...path, ...keys], stringAt(value, ...keys));
  return broken;
}

const known = new WeakMap<readonly Generated[], BrokenField[]>();

export function brokenFields(set: ApplicationSet): Match[] {
  const { drafts } = set.expansion;
  // What Argo CD's own cluster may lack has one cause, however many fields show it.
  // So has Go syntax in a set that lacks goTemplate.
  const causeOf = ({ draft, path, leftover }: BrokenField) => {
    if (leftover && needsGo(set, leftover)) return 'goTemplate';
    return draft.cluster === 'own' && leftover ? 'local' : `${path.join('.')} ${leftover}`;
  };
  const fields = once(known, drafts, () => drafts.flatMap(brokenFieldsOf));
  const elsewhere = new Set(fields.filter(({ draft }) => draft.cluster !== 'own').map(({ path }) => path.join('.')));
  const groups = groupBy(
    fields.filter(({ draft, path }) => draft.cluster !== 'own' || !elsewhere.has(path.join('.'))),
    causeOf,
  );
  return groups.map((group) => {
    const faulty = group.map(({ draft }) => draft);
    const [surest] = surestFirst(faulty);
    const field = group.find(({ draft }) => draft === surest) ?? group[0];
    const place = placeOf(field.draft.origin, ...field.path);
    return {
      place,
      identity: [named(describeSet(set)), formatPath(field.path), field.leftover ?? 'invalid'],
      ...(field.leftover ? leftoverWords(set, field) : invalidNameWords(set, field)),
      applications: applicationsFrom(set, faulty),
      ...(!field.leftover && hasEmptyPart(field.text) && { premises: ['spec', 'empty'] as const }),
      ...(!field.leftover && { written: { text: field.text, holder: set } }),
      rows: { faulty, total: drafts.length },
    };
  });
}

function needsGo(set: ApplicationSet, leftover: string): boolean {
  return at(set.value, 'spec', 'goTemplate') !== true && /^\{\{[-\s]*\.|\|/.test(leftover);
}

function leftoverWords(
  set: ApplicationSet,
  { draft, path, text, leftover = '' }: BrokenField,
): Pick<Match, 'message' | 'help'> {
  if (leftover === 'map[')
    return {
      message: `${describeSet(set)} prints a whole map into ${formatPath(path)}, as ${JSON.stringify(`${text.slice(0, text.indexOf('map[') + 4)}…`)}, so the Application cannot work.`,
      help: "Name one key of the parameter. With goTemplate, a git generator's directory is {{.path.path}}, not {{.path}}.",
    };
  const condition =
    draft.cluster === 'own' ? " for Argo CD's own cluster, unless that has a Secret with the label or annotation" : '';
  const message = `${describeSet(set)} generates ${formatPath(path)} ${JSON.stringify(text)}${condition}: no generator gives that parameter, so the Application cannot work.`;
  if (leftover === '<no value>')
    return {
      message,
      help: 'Correct the name, or give every row the parameter. goTemplateOptions: [missingkey=error] makes Argo CD refuse such a template.',
    };
  return {
    message,
    help: needsGo(set, leftover)
      ? `${leftover} is Go template syntax. Set goTemplate: true, or name the parameter without a dot or a function.`
      : `Correct ${leftover}, or give every row that parameter.`,
  };
}

function invalidNameWords(set: ApplicationSet, { text }: BrokenField): Pick<Match, 'message' | 'help'> {
  return {
    message: `${describeSet(set)} generates the name ${JSON.stringify(text)}, which Kubernetes refuses, so that Application is never created.`,
    help: 'A name has at most 253 lower-case letters, digits, dashes and dots. Use a normalized parameter, such as path.basenameNormalized or nameNormalized, or the normalize function.',
  };
}
