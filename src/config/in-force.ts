import { isDeepStrictEqual } from 'node:util';
import { type Policy, type Settings, severities } from './settings.ts';

type Entry = Settings['suppress'][number];

/**
 * Why an entry of `suppress` silences nothing.
 * - `spent`: it accepted the loss of one resource, in a change that is merged.
 * - `unmerged`: the change adds it, and it names too little to count before it is merged.
 */
export type Lapse = 'spent' | 'unmerged';

/** The parts of the change's settings that would hide Applications of the base, and so count only once merged. */
export interface HiddenBySettings {
  /** The new patterns of `exclude` that cover a file of one. */
  patterns: readonly string[];
  /** The roots that keep them all in sight, where the new ones do not. */
  roots?: Pick<Settings, 'roots'>;
}

/** A change cannot loosen its own check: what it loosens holds only once it is merged. */
export function settingsInForce(written: Settings, merged: Settings, hidden: HiddenBySettings): Settings {
  const stillOn = Object.entries(written.rules).filter(([id, level]) => level !== 'off' || merged.rules[id] === 'off');
  const wereOn = Object.entries(merged.rules).filter(([, level]) => level !== 'off');
  return {
    ...written,
    ...hidden.roots,
    // The runner takes the higher of two severities.
    rules: Object.fromEntries([...wereOn, ...stillOn]),
    exclude: written.exclude.filter((pattern) => !hidden.patterns.includes(pattern)),
    protect: [...new Set([...written.protect, ...merged.protect])],
    // The first entry that has a kind counts.
    schemas: [...new Set([...merged.schemas, ...written.schemas])],
    repoUrls: [...new Set([...written.repoUrls, ...merged.repoUrls])],
    require: {
      syncOptions: [...new Set([...written.require.syncOptions, ...merged.require.syncOptions])],
      clusterLabels: [...new Set([...written.require.clusterLabels, ...merged.require.clusterLabels])],
    },
    policies: [...written.policies, ...droppedPolicies(written, merged)],
    expect: [...written.expect, ...droppedExpectations(written, merged)],
    suppress: written.suppress.filter((entry) => !lapseOf(entry, merged)),
  };
}

/** The policies that the change removes or edits. Other words and a higher severity loosen nothing. */
export function droppedPolicies(written: Settings, merged: Settings): Policy[] {
  const demandOf = ({ name, application, resource, forbid }: Policy) =>
    JSON.stringify([name, application, resource, forbid]);
  const keeps = (old: Policy, now: Policy) =>
    demandOf(old) === demandOf(now) && severities.indexOf(now.severity) <= severities.indexOf(old.severity);
  return merged.policies.filter((old) => !written.policies.some((now) => keeps(old, now)));
}

/** Only `visible` fields are held. A `hidden` one goes with its ignore rule, and Argo CD then sees more, not less. */
function droppedExpectations(written: Settings, merged: Settings): Settings['expect'] {
  return merged.expect.flatMap((old) => {
    const kept = written.expect
      .filter(({ application, resource }) => application === old.application && resource === old.resource)
      .flatMap(({ visible }) => visible);
    const visible = old.visible.filter((path) => !kept.includes(path));
    return visible.length > 0 ? [{ ...old, hidden: [], visible }] : [];
  });
}

/** The way out of a demand that the change takes out of the settings. */
export const droppedDemandAdvice =
  'This change drops that from the settings, which takes effect only after the merge. Merge that edit on its own first.';

/** Without a base nothing is held back, but an entry that has been merged is spent all the same. */
export function withoutSpent(written: Settings, merged: Settings): Settings {
  return { ...written, suppress: written.suppress.filter((entry) => lapseOf(entry, merged) !== 'spent') };
}

function lapseOf(entry: Entry, merged: Settings): Lapse | undefined {
  if (acceptsOneLoss(entry)) return merged.suppress.some((old) => isDeepStrictEqual(old, entry)) ? 'spent' : undefined;
  const scopeOf = ({ rule, policy, application, path, resource }: Entry) =>
    JSON.stringify([rule, policy, application, path, resource]);
  return namesSomething(entry) || merged.suppress.map(scopeOf).includes(scopeOf(entry)) ? undefined : 'unmerged';
}

export function acceptsOneLoss({ rule, resource }: Entry): boolean {
  return rule === 'data-loss' && resource !== undefined && !/[*?[{]/.test(resource);
}

/** A pattern that has nothing but wildcards, a kind or a file's ending names nothing. */
function namesSomething({ rule, application, path, resource }: Entry): boolean {
  const names = [
    application,
    resource?.replace(/^[^/]*/, ''),
    rule === 'data-loss' ? undefined : path?.replace(/\.[^./]*$/, ''),
  ];
  return names.some((name) => name && /[^*?/.{},]/.test(name));
}
