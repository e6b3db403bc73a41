import page from '../../../docs/rules/generator-error.md';
import { applicationsFrom, describeSet, finalSets, leftoverIn } from '../../analysis/sets/sets.ts';
import { assumptionsOfFault, isGuess } from '../../appset/assumptions.ts';
import { identityOfSetError } from '../../appset/fingerprints.ts';
import type { Generated } from '../../appset/model.ts';
import { setProblems } from '../../appset/problems.ts';
import { sourcesOf } from '../../argo/application.ts';
import { restsOn } from '../../argo/assumption.ts';
import { placeholderIn } from '../../argo/placeholder.ts';
import { wordsIn } from '../../argo/problem.ts';
import { schemaFaults } from '../../argo/schema-check.ts';
import type { Severity } from '../../config/settings.ts';
import type { Match, Rule } from '../../findings/rule.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { isDnsSubdomain } from '../../kube/selector.ts';
import { groupBy } from '../../lists.ts';
import { holdsChart } from '../../render/index.ts';
import type { Repo } from '../../repo/repo.ts';
import { replaceUnknown } from '../../template/unknown.ts';
import { type Place, placeOf, samePlace } from '../../yaml/origin.ts';
import { at, formatPath, type KeyPath, stringAt } from '../../yaml/value.ts';
import { idleGenerators } from './idle-generators.ts';

export const generatorError: Rule = {
  id: 'generator-error',
  severity: 'error',
  page,
  check: (fleet) =>
    finalSets(fleet).flatMap((set) =>
      [...failures(set), ...nonsense(set), ...idleGenerators(set)].map((match): Match => {
        const eaten = eatenByHelm(fleet.repo, match.place);
        if (eaten)
          return {
            ...match,
            help: `Helm replaces ${eaten} with nothing before Argo CD sees it. Keep it from Helm: {{ \`${eaten}\` }}`,
          };
        return mayBeCured(set, match) ? { ...match, severity: 'notice' } : match;
      }),
    ),
};

/** A set's placeholder, bare in a chart's template. Where no action moves the dot, no values can fill it. */
function eatenByHelm(repo: Repo, { file, line }: Place): string | undefined {
  const [chart, inside] = `./${file}`.split('/templates/');
  if (inside === undefined || !holdsChart(repo, chart ?? '')) return undefined;
  const text = repo.text(file);
  if (/{{-? *(range|with|define|block)\b/.test(text)) return undefined;
  return /^[^`{]*({{ ?\.[a-z]\w* ?}})/.exec(text.split('\n')[line - 1] ?? '')?.[1];
}

/** What is applied by hand may first go through envsubst, and a chart may be given values that we do not see. */
function mayBeCured({ parent, root }: ApplicationSet, { message }: Match): boolean {
  if (placeholderIn(message.replaceAll('<no value>', ''), { value: {}, parent: true })) return true;
  if (parent) return false;
  return (
    /\$\{?[A-Z_]/.test(message) || (root.kind === 'chart' && / is null\b|name "-|name "[^"]*-"|name ""/.test(message))
  );
}

function failures(set: ApplicationSet): Match[] {
  const { problems, collisions } = set.expansion;
  const own = problems.filter(
    ({ code, assumptions = [] }) =>
      !['limit', 'unseen'].includes(setProblems[code].cause) &&
      assumptions.length === 0 &&
      !collisions.some((each) => each.code === code),
  );
  if (own.length === 0) return [];
  // A field that breaks the schema is invalid-manifest's finding.
  const malformed = schemaFaults('ApplicationSet', set.value).map(({ path }) => placeOf(set.origin, ...path));
  return own
    .filter(({ place }) => !malformed.some((other) => samePlace(other, place)))
    .map((problem) => ({
      place: problem.place,
      ...wordsIn(setProblems, problem),
      identity: identityOfSetError(set.name, problem),
    }));
}

/** A field of a generated Application that cannot be what its author meant. */
interface Oddity {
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
const sourceFields = ['repoURL', 'path', 'chart', 'targetRevision'];

function odditiesOf(draft: Generated): Oddity[] {
  const paths = [
    ...fixedPaths,
    ...sourcesOf(draft.value).flatMap(({ path }) => sourceFields.map((key) => [...path, key])),
  ];
  return paths.flatMap((path) => {
    const text = stringAt(draft.value, ...path);
    const leftover = leftoverIn(text);
    const isInvalid = path === namePath && !isDnsSubdomain(replaceUnknown(text, () => 'a'));
    return leftover || isInvalid ? [{ draft, path, text, leftover }] : [];
  });
}

function nonsense(set: ApplicationSet): Match[] {
  const { drafts } = set.expansion;
  // What Argo CD's own cluster may lack has one cause, however many fields show it.
  // So has Go syntax in a set that lacks goTemplate.
  const causeOf = ({ draft, path, leftover }: Oddity) => {
    if (leftover && needsGo(set, leftover)) return 'goTemplate';
    return restsOn(draft, 'in-cluster-secret') && leftover ? 'local' : `${path.join('.')} ${leftover}`;
  };
  const oddities = drafts.flatMap(odditiesOf);
  const elsewhere = new Set(
    oddities.filter(({ draft }) => !restsOn(draft, 'in-cluster-secret')).map(({ path }) => path.join('.')),
  );
  const groups = groupBy(
    oddities.filter(({ draft, path }) => !restsOn(draft, 'in-cluster-secret') || !elsewhere.has(path.join('.'))),
    causeOf,
  );
  return groups.flatMap((group) => {
    const faulty = group.map(({ draft }) => draft);
    const severity = severityOf(faulty, drafts.length);
    if (!severity) return [];
    const oddity = group.find(({ draft }) => !isGuess(draft)) ?? group[0];
    return {
      place: placeOf(oddity.draft.origin, ...oddity.path),
      identity: [describeSet(set), formatPath(oddity.path), oddity.leftover ?? 'invalid'],
      severity,
      ...(oddity.leftover ? leftoverWords(set, oddity) : invalidNameWords(set, oddity)),
      applications: applicationsFrom(set, faulty),
    };
  });
}

function severityOf(faulty: readonly Generated[], total: number): Severity | undefined {
  const fault = { assumptions: assumptionsOfFault(faulty, total) };
  if (fault.assumptions.length === 0) return 'error';
  if (restsOn(fault, 'guessed-branch')) return undefined;
  return restsOn(fault, 'stand-in', 'in-cluster-secret')
    ? restsOn(fault, 'other-revision', 'inferred-url', 'fitted-path', 'in-cluster-secret')
      ? 'notice'
      : undefined
    : 'warning';
}

function needsGo(set: ApplicationSet, leftover: string): boolean {
  return at(set.value, 'spec', 'goTemplate') !== true && /^\{\{[-\s]*\.|\|/.test(leftover);
}

function leftoverWords(
  set: ApplicationSet,
  { draft, path, text, leftover = '' }: Oddity,
): Pick<Match, 'message' | 'help'> {
  if (leftover === 'map[')
    return {
      message: `${describeSet(set)} prints a whole map into ${formatPath(path)}, as ${JSON.stringify(`${text.slice(0, 40)}…`)}, so the Application cannot work.`,
      help: "Name one key of the parameter. With goTemplate, a git generator's directory is {{.path.path}}, not {{.path}}.",
    };
  const condition = restsOn(draft, 'in-cluster-secret')
    ? " for Argo CD's own cluster, unless that has a Secret with the label or annotation"
    : '';
  const message = `${describeSet(set)} generates ${formatPath(path)} ${JSON.stringify(text)}${condition}: a placeholder names no parameter, so the Application cannot work.`;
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

function invalidNameWords(set: ApplicationSet, { text }: Oddity): Pick<Match, 'message' | 'help'> {
  return {
    message: `${describeSet(set)} generates the name ${JSON.stringify(text)}, which Kubernetes refuses, so that Application is never created.`,
    help: 'A name has at most 253 lower-case letters, digits, dashes and dots. Use a normalized parameter, such as path.basenameNormalized or nameNormalized, or the normalize function.',
  };
}
