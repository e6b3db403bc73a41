import type { Deployed } from '../cluster/lookup.ts';
import type { Severity } from '../config/settings.ts';
import type { FleetDiff, Pair } from '../diff/model.ts';
import type { Application, ApplicationSet, Fleet } from '../fleet/model.ts';
import type { DoubtedMatch, WeighedProblems } from './doubt/weighed.ts';
import type { Suppression } from './finding.ts';
import type { Match } from './match.ts';

export type Matches = Iterable<Match> | AsyncIterable<Match> | Promise<Iterable<Match>>;

/**
 * A rule has a check for each unit that it judges. A full run gives it every unit, and `--affected` those whose inputs
 * changed, so a check looks beyond its unit only through `clusterOf` and the other questions of cluster/.
 */
export interface Checks {
  /** What a rendered resource says. It may ask for the resource's CRD. */
  resource?(deployed: Deployed, context: RuleContext): Matches;
  /** That an Application has an object, whatever that says. It may ask who else has it. */
  holding?(deployed: Deployed, context: RuleContext): Matches;
  /** An Application, or the template of a set that generates none. It may ask about its namespaces and its kinds. */
  application?(application: Application, context: RuleContext): Matches;
  /**
   * Applications that are judged together by the lines that they share: of a set, a values file, an argocd-cm. It takes those
   * that it gets for all that there are. A finding is reported only once every Application that shares its file was among them.
   */
  line?(applications: readonly Application[], context: RuleContext): Matches;
  set?(set: ApplicationSet, context: RuleContext): Matches;
  /** What the merge does, when there is a base. It may ask either side anything. */
  change?(diff: FleetDiff, context: RuleContext): Matches;
  /** What takes no render: roots, projects, argocd-cms, names and the settings. It is run every time. */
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
}

/** The run so far: a suppression knows what it silenced once its rule has run. */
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
