import type { Assumption, AssumptionKind } from '../argo/assumption.ts';
import type { Cause } from '../argo/problem.ts';
import type { Premise } from './rule.ts';

/**
 * What an assumption makes of a problem or a match, from the least effect to the greatest. `warning` and `notice` are
 * the most that it can then be. `listed`: it is not checked, and the report says so. `moot`: it says nothing that the
 * report does not, since the gap or the stand-in behind it is shown already.
 */
const effects = ['stands', 'warning', 'notice', 'listed', 'moot'] as const;
type Effect = (typeof effects)[number];

/** The causes for which Argo CD fails too. A limit is always a finding, and what is unseen is always listed. */
export type Failure = Exclude<Cause, 'limit' | 'unseen'>;

interface Row {
  /** What is assumed, as the heading of a group that is not checked. */
  title: string;
  problems: Partial<Record<Failure, Effect>>;
  /** For a problem that stops what worked on the base. Only a failure that may be of our own making is not an error. */
  regressions?: Partial<Record<Failure, Effect>>;
  /** A change that brings it in makes the source another thing, so a failure is then no regression. */
  transforms?: true;
  /** `any` is for every match, whatever its premises. */
  matches: Partial<Record<Premise | 'any', Effect>>;
  /** An edit to the text that we see could be undone, or be wrong, in what Argo CD gets. */
  withholdsFixes?: true;
}

const allListed = { syntax: 'listed', files: 'listed', path: 'listed', values: 'listed' } as const;
/** Files that do not build are a fault whatever we assumed, but what the Application asks of them may be right. */
const filesWarn = { syntax: 'warning', files: 'warning', path: 'listed', values: 'listed' } as const;

/** The one place that says what each assumption does. What a row leaves out stands. */
export const certainty: Readonly<Record<AssumptionKind, Row>> = {
  'inferred-url': {
    title: 'The URL is only taken to mean this repository',
    problems: filesWarn,
    matches: { existence: 'warning', merge: 'warning' },
  },
  'other-revision': {
    title: 'Argo CD reads another revision',
    problems: filesWarn,
    regressions: { path: 'warning' },
    matches: { existence: 'warning', merge: 'warning' },
  },
  'parent-revision': {
    title: 'The parent Application may read another revision',
    problems: {},
    matches: { merge: 'warning' },
  },
  'stand-in': {
    title: 'Generated from a stand-in',
    problems: { path: 'warning' },
    matches: { empty: 'moot', existence: 'notice' },
  },
  'other-stand-in': {
    title: 'The change alters what is known of a stand-in',
    problems: {},
    matches: { any: 'notice' },
  },
  'masked-values': {
    title: 'It fails with made-up values in place of unknown ones',
    problems: allListed,
    regressions: { ...allListed, values: 'warning' },
    matches: {},
  },
  'in-cluster-secret': {
    title: "Argo CD's own cluster may have a Secret that is not in Git",
    problems: allListed,
    regressions: allListed,
    matches: { values: 'notice', empty: 'moot' },
  },
  'guessed-merge': {
    title: 'Which rows of a merge meet is a guess',
    problems: { path: 'listed', values: 'listed' },
    regressions: { path: 'listed', values: 'listed' },
    matches: { values: 'moot', empty: 'moot', existence: 'notice', deployment: 'warning' },
  },
  'guessed-branch': {
    title: 'A template chose by a value that is not known',
    problems: { path: 'listed', values: 'listed' },
    regressions: { path: 'listed', values: 'listed' },
    matches: { values: 'moot', empty: 'moot', existence: 'notice', deployment: 'warning' },
  },
  'fitted-path': {
    title: 'The folder only fits a path that has an unknown part',
    problems: { path: 'listed', values: 'listed' },
    matches: { existence: 'moot', deployment: 'warning' },
  },
  'guessed-values': {
    title: 'The values that the root chart is installed with are guessed',
    problems: { values: 'listed' },
    matches: { values: 'warning', empty: 'moot' },
  },
  'blank-values': {
    title: 'The root chart leaves values blank',
    problems: { values: 'listed' },
    matches: { values: 'listed', empty: 'moot' },
  },
  'encrypted-values': {
    title: 'Some values are encrypted',
    problems: { values: 'listed' },
    transforms: true,
    matches: { any: 'warning', values: 'listed', empty: 'moot' },
  },
  placeholder: {
    title: 'A placeholder has yet to be filled in',
    problems: { path: 'listed', values: 'listed' },
    matches: { values: 'listed', empty: 'moot' },
  },
  'cluster-apis': {
    title: 'The chart may leave the field out, by the APIs that the cluster serves',
    problems: {},
    matches: { any: 'listed' },
  },
  plugin: {
    title: 'A plugin renders the folder, which was built without it',
    problems: allListed,
    transforms: true,
    matches: { any: 'warning', values: 'listed', empty: 'moot' },
  },
  'build-options': {
    title: 'It is taken to be built with the options of the argocd-cm in this repository',
    problems: { files: 'warning' },
    matches: {},
  },
  unpatched: {
    title: 'Read as written, without the patches of its kustomization',
    problems: filesWarn,
    transforms: true,
    matches: { any: 'warning', spec: 'moot', empty: 'moot', existence: 'moot', deployment: 'moot' },
    withholdsFixes: true,
  },
  'parent-unbuilt': {
    title: 'What deploys it was not built as Argo CD builds it',
    problems: { syntax: 'warning', files: 'warning', path: 'warning', values: 'warning' },
    matches: { existence: 'warning', deployment: 'warning' },
  },
  fetched: {
    title: 'It fails in files that were fetched',
    problems: allListed,
    matches: {},
  },
  'unrendered-part': {
    title: 'A part of it was not rendered',
    problems: allListed,
    regressions: { ...allListed, values: 'warning' },
    matches: { absence: 'moot' },
  },
  undeployed: {
    title: 'Nothing here deploys it',
    problems: allListed,
    matches: { any: 'warning' },
  },
  'switched-off': {
    title: 'The root looks switched off',
    problems: { syntax: 'notice', files: 'notice', path: 'listed', values: 'listed' },
    transforms: true,
    matches: { any: 'notice', existence: 'moot', deployment: 'moot' },
  },
};

export type Verdict = { effect: 'stands' } | { effect: Exclude<Effect, 'stands'>; assumption: Assumption };

const stands: Verdict = { effect: 'stands' };

export function onFailure(assumptions: readonly Assumption[], cause: Failure): Verdict {
  return greatest(assumptions.map((assumption) => verdictOf(assumption, certainty[assumption.kind].problems[cause])));
}

export function onRegression(assumptions: readonly Assumption[], cause: Failure): Verdict {
  return greatest(assumptions.map((each) => verdictOf(each, certainty[each.kind].regressions?.[cause])));
}

export function onPremise(assumptions: readonly Assumption[], premise: Premise | 'any'): Verdict {
  return greatest(assumptions.map((assumption) => verdictOf(assumption, certainty[assumption.kind].matches[premise])));
}

function verdictOf(assumption: Assumption, effect: Effect = 'stands'): Verdict {
  return effect === 'stands' ? stands : { effect, assumption };
}

export function greatest(verdicts: readonly Verdict[]): Verdict {
  const rank = ({ effect }: Verdict) => effects.indexOf(effect);
  return verdicts.reduce((most, verdict) => (rank(verdict) > rank(most) ? verdict : most), stands);
}
