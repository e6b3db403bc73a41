import type { Assumption, AssumptionKind } from '../../argo/assumption.ts';
import type { Cause } from '../../argo/problem.ts';
import type { Premise } from '../match.ts';

/**
 * The causes that doubt can weigh. Of the others, `limit` is always a finding and `unseen` is always listed as not
 * checked.
 */
export type Failure = Exclude<Cause, 'limit' | 'unseen'>;

/** What a doubt makes of a fault, from the least effect to the greatest. */
const effects = ['warning', 'notice', 'unchecked'] as const;
type Effect = (typeof effects)[number];

interface DoubtClass {
  /** The premises of a finding that it calls into question. */
  findings: readonly Premise[] | 'all';
  /** The causes of a failure to render or generate that it may account for. */
  failures: readonly Failure[];
  effect: Effect;
}

const anyFailure = ['syntax', 'files', 'path', 'values'] as const;

/**
 * Which findings and failures each class of doubt can lower, and how far. docs/repository.md has this table in words.
 */
const classes = {
  revision: { findings: ['merge', 'existence'], failures: anyFailure, effect: 'warning' },
  values: { findings: ['values', 'empty'], failures: ['path', 'values'], effect: 'notice' },
  partial: { findings: ['absence', 'spec', 'deployment'], failures: anyFailure, effect: 'unchecked' },
  'stand-in': { findings: ['existence', 'deployment', 'empty'], failures: ['path', 'values'], effect: 'notice' },
  lone: { findings: ['spec', 'destination'], failures: [], effect: 'unchecked' },
  off: { findings: 'all', failures: anyFailure, effect: 'notice' },
} satisfies Record<string, DoubtClass>;

type ClassName = keyof typeof classes;

/** Each kind of assumption: its classes, and its reason as a clause that can follow "but". */
const kinds: Readonly<Record<AssumptionKind, { of: readonly ClassName[]; reason: string }>> = {
  'inferred-url': { of: ['revision'], reason: 'it is not confirmed that the URL means this repository' },
  'other-revision': { of: ['revision'], reason: 'Argo CD reads another revision' },
  'parent-revision': { of: ['revision'], reason: 'the parent Application may read another revision or repository' },
  'other-root': {
    of: ['revision'],
    reason: 'this comes from another bootstrap manifest, which may be for another cluster',
  },
  'parent-unbuilt': { of: ['revision'], reason: 'its parent could not be built here' },
  'build-options': { of: ['revision'], reason: 'another argocd-cm may set kustomize.buildOptions for it' },
  'guessed-values': { of: ['values'], reason: 'the bootstrap chart may be installed with other values' },
  'blank-values': { of: ['values'], reason: 'the bootstrap chart leaves values blank' },
  'encrypted-values': { of: ['values'], reason: 'some values are encrypted' },
  'masked-values': { of: ['values', 'partial'], reason: 'it was rendered with dummy values in place of unknown ones' },
  placeholder: { of: ['values'], reason: 'a placeholder has yet to be filled in' },
  'unknown-deployer': { of: ['values'], reason: 'whatever deploys it may fill in values' },
  'cluster-apis': { of: ['values'], reason: 'the chart depends on which APIs the cluster has' },
  plugin: { of: ['partial', 'values'], reason: 'its plugin was not run' },
  unpatched: { of: ['partial'], reason: 'it was read without the patches of its kustomization' },
  fragment: { of: ['partial'], reason: 'it looks like a patch of an object that is elsewhere' },
  fetched: { of: ['partial'], reason: 'it fails in files that were fetched' },
  'unrendered-part': { of: ['partial'], reason: 'a part of it was not rendered' },
  'stand-in': { of: ['stand-in'], reason: 'it was generated for an unknown cluster or row' },
  'other-stand-in': { of: ['stand-in'], reason: 'the change alters what is known of an unknown cluster or row' },
  'fitted-path': { of: ['stand-in'], reason: 'part of its path is unknown, so the folder is a guess' },
  'in-cluster-secret': {
    of: ['stand-in', 'values'],
    reason: "Argo CD's own cluster may have a Secret that is not in Git",
  },
  'guessed-merge': { of: ['stand-in', 'values'], reason: 'it is not known which rows the merge generator joins' },
  'guessed-branch': { of: ['stand-in', 'values'], reason: 'a condition in the template depends on an unknown value' },
  'other-url': { of: ['stand-in'], reason: 'one of the two URLs may mean another repository with such a folder' },
  'made-up': { of: ['lone'], reason: 'it is not known how it is applied' },
  undeployed: { of: ['off', 'partial'], reason: 'nothing here deploys it' },
  'switched-off': { of: ['off'], reason: 'it looks switched off' },
};

/** An assumption that bears on a fault. */
export interface Doubt {
  assumption: Assumption;
  of: ClassName;
  effect: Effect;
}

export function reasonOf(kind: AssumptionKind): string {
  return kinds[kind].reason;
}

/** One doubt for each class of the assumption, whether or not it bears on a given fault. */
export function doubtsOf(assumption: Assumption): Doubt[] {
  return kinds[assumption.kind].of.map((of) => ({ assumption, of, effect: classes[of].effect }));
}

export function doubtsOnFinding(assumptions: readonly Assumption[], premises: readonly Premise[]): Doubt[] {
  return assumptions.flatMap(doubtsOf).filter(({ of }) => {
    const { findings }: DoubtClass = classes[of];
    return findings === 'all' || premises.some((premise) => findings.includes(premise));
  });
}

/**
 * The doubts that bear on a failure to render or generate. A broken file is lowered like any finding. A missing path or
 * a bad value may be right in what Argo CD really gets, so it is listed as not checked. `isNew`: the change brings it.
 */
export function doubtsOnFailure(assumptions: readonly Assumption[], cause: Failure, isNew = false): Doubt[] {
  return assumptions.flatMap(doubtsOf).flatMap((doubt): Doubt[] => {
    const { assumption, of } = doubt;
    if (!(classes[of] as DoubtClass).failures.includes(cause)) return [];
    // Of doubtful values, only a placeholder can explain a missing path. A stand-in explains no bad value, since its
    // unknown values are marked and the rest are real.
    if (of === 'values' && cause === 'path' && assumption.kind !== 'placeholder') return [];
    if (assumption.kind === 'stand-in') return cause === 'path' ? [{ ...doubt, effect: 'warning' }] : [];
    // Another revision may have a folder that this one lacks, but a chart that a change breaks here will get there.
    const isOwnFault = isNew && of === 'revision' && (assumption.kind !== 'other-revision' || cause === 'values');
    return [cause === 'syntax' || cause === 'files' || isOwnFault ? doubt : asUnchecked(doubt)];
  });
}

export function asUnchecked(doubt: Doubt): Doubt {
  return { ...doubt, effect: 'unchecked' };
}

/** The first of those with the greatest effect. */
export function greatest(doubts: readonly Doubt[]): Doubt | undefined {
  const most = Math.max(...doubts.map(({ effect }) => effects.indexOf(effect)));
  return doubts.find(({ effect }) => effect === effects[most]);
}
