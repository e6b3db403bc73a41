import type { Assumption, AssumptionKind } from '../../argo/assumption.ts';

/** These are about the values in the Application itself. blank-values.ts tells whether they reach a source. */
const ownValues: readonly AssumptionKind[] = [
  'guessed-values',
  'blank-values',
  'encrypted-values',
  'in-cluster-secret',
];

/** What the sources of an Application, or the expansion of a set, take over from it. */
export function inheritedBySource(assumptions: readonly Assumption[]): Assumption[] {
  return assumptions.filter(({ kind }) => !ownValues.includes(kind));
}

/**
 * What an assumption about a source becomes for the Argo CD objects that the source deploys. Null: they do not inherit
 * it.
 */
const below: Partial<Record<AssumptionKind, AssumptionKind | null>> = {
  'inferred-url': 'parent-revision',
  'other-revision': 'parent-revision',
  plugin: 'parent-unbuilt',
  unpatched: 'parent-unbuilt',
  placeholder: null,
};

/** What the Argo CD objects that a source or a root gives take over from it. */
export function inheritedByObject(assumptions: readonly Assumption[]): Assumption[] {
  return assumptions.flatMap((assumption) => {
    const kind = below[assumption.kind];
    return kind === null ? [] : kind ? { ...assumption, kind } : assumption;
  });
}
