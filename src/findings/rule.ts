import type { Deployed } from '../cluster/lookup.ts';
import type { Severity } from '../config/settings.ts';
import type { FleetDiff, Pair } from '../diff/model.ts';
import type { Application, ApplicationSet, Fleet } from '../fleet/model.ts';
import type { DoubtedMatch, WeighedProblems } from './doubt/weighed.ts';
import type { Suppression } from './finding.ts';
import type { Match } from './match.ts';

export type Matches = Iterable<Match> | AsyncIterable<Match> | Promise<Iterable<Match>>;

/**
 * A rule implements one or more of these checks, each for one kind of unit. A full run passes it every unit, and
 * `--affected` only those whose inputs changed. So a check may look beyond its unit only through cluster/, which
 * `--affected` can trace.
 */
export interface Checks {
  /** Judges the content of one rendered resource. It may ask for the resource's CRD. */
  resource?(deployed: Deployed, context: RuleContext): Matches;
  /** Judges that an Application deploys an object at all, whatever its content. It may ask who else deploys it. */
  holding?(deployed: Deployed, context: RuleContext): Matches;
  /** Judges an Application, or the template of a set that generates none. It may ask about its namespaces and kinds. */
  application?(application: Application, context: RuleContext): Matches;
  /**
   * Judges Applications together, by a line that they share in a set, a values file or an argocd-cm. The check may
   * treat the list as complete: `--affected` reports a finding only after passing every Application that shares the
   * finding's file.
   */
  line?(applications: readonly Application[], context: RuleContext): Matches;
  set?(set: ApplicationSet, context: RuleContext): Matches;
  /** Judges what the merge does, when there is a base. It may ask anything of either side. */
  change?(diff: FleetDiff, context: RuleContext): Matches;
  /**
   * Judges what needs no render: roots, projects, argocd-cms, names and the settings. It runs even under `--affected`.
   */
  repository?(fleet: Fleet, context: RuleContext): Matches;
}

export interface Rule extends Checks {
  id: string;
  /** `off` makes the rule opt-in. */
  severity: Severity | 'off';
  /** docs/rules/<id>.md. Its first paragraph is the summary. */
  page: string;
  /** It reports only when there is a base, or has findings that only a base can show. */
  needsBase?: true | 'partly';
  /** Its faults are too grave to leave out: doubt lowers them to a warning, unless their root looks switched off. */
  survivesDoubt?: true;
  /** It also judges the edited files that no Application in sight deploys, for which it needs no real Application. */
  judgesLoneFiles?: true;
}

/** What a check can know of the run. A suppression's `silenced` is filled in once its rule has run. */
export interface RuleContext {
  fleet: Fleet;
  /** Present for the head of a change. */
  diff?: FleetDiff;
  /** What could not be read, expanded or rendered, with doubt weighed; and the same of the base. */
  problems: WeighedProblems;
  baseProblems?: WeighedProblems;
  /** The matches that doubt keeps from being findings: those of the base, and those of the rules so far. */
  doubted: Pair<readonly DoubtedMatch[]>;
  rules: readonly Rule[];
  suppressions: readonly Suppression[];
}
