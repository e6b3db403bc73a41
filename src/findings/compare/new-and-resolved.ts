import { isExcluded } from '../../config/paths.ts';
import { severities } from '../../config/settings.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { pairUp } from '../../diff/pairing.ts';
import { isAtOnce } from '../../diff/removal.ts';
import { hasVolatileName } from '../../diff/volatile.ts';
import { type Application, isRendered, isWhole, type PlannedApplication } from '../../fleet/model.ts';
import { append } from '../../lists.ts';
import { at, sameValue } from '../../yaml/value.ts';
import type { Finding } from '../finding.ts';
import { bySeverity } from '../merge.ts';
import { deletedSubjectTest } from './deleted-subject.ts';
import { editsPastLimit } from './lost-coverage.ts';
import { type Comparison, pairNumbers } from './sides.ts';

/** A finding, and those of its Applications that both sides have, by their positions in `diff.pairs`. */
interface ComparedFinding {
  finding: Finding;
  shared: readonly number[];
}

/** Keys that pair a finding of the head with one of the base, the most exact first. */
const keys: ((compared: ComparedFinding) => unknown)[] = [
  ({ finding: { identity, file, line, message }, shared }) => [identity, file, line, message, shared],
  ({ finding: { identity, file, message }, shared }) => [identity, file, message, shared],
  ({ finding: { identity, file }, shared }) => [identity, file, shared],
  ({ finding: { identity, message }, shared }) => [identity, message, shared],
  ({ finding: { identity }, shared }) => [identity, shared],
  ({ finding: { identity, file } }) => [identity, file],
];

/**
 * The identity without the names of the file, the Application, the set and randomly named resources, so that a rename
 * makes no finding new.
 */
function identityWithoutNames(
  { rule, file, identityParts }: Finding,
  pairs: readonly Pair<PlannedApplication>[],
): unknown {
  if (pairs.length === 0) return [rule, file, identityParts];
  const names = new Set(pairs.flatMap(({ before, after }) => [before, after].flatMap(passingNames)));
  // A source names its files from its own folder.
  const spellings = file.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  const blank = (part: string) =>
    spellings
      .reduce((text, path) => text.replaceAll(path, ''), part)
      .replace(/[\w-]+(\.[\w-]+)*/g, (word) => (names.has(word) ? '' : word));
  return [rule, identityParts.map(blank)];
}

function passingNames(application: PlannedApplication): (string | undefined)[] {
  const random = isRendered(application)
    ? application.resources.filter((resource) => hasVolatileName(application, resource))
    : [];
  return [application, application.set, ...random].map((each) => each?.name);
}

/** The head's findings, each marked new or not, and those of the base that the change mends. */
export function compareFindings(comparison: Comparison): { findings: Finding[]; resolved: Finding[] } {
  const { diff } = comparison;
  const [now, then] = [withSharedApplications(comparison, 'after'), withSharedApplications(comparison, 'before')];
  const pairsOf = ({ shared }: ComparedFinding) => shared.flatMap((index) => diff.pairs[index] ?? []);
  // `--affected` leaves a pair unrendered only when its two sides are alike.
  const renderedPairsOf = (compared: ComparedFinding) =>
    pairsOf(compared).flatMap(({ before, after }) =>
      isRendered(before) && isRendered(after) ? { before, after } : [],
    );
  const { before, removed } = pairUp(then, now, [
    ...keys,
    (each) => [each.shared, identityWithoutNames(each.finding, pairsOf(each))],
    // An Application that is renamed and edited at once has no counterpart, but its file may keep the fault.
    ({ finding: { cause, file, message } }) => [cause, file, message],
  ]);
  const [had, has] = [faultsOf(then), faultsOf(now)];

  const isNew = (compared: ComparedFinding): boolean => {
    const { finding, shared } = compared;
    const old = before.get(compared)?.finding;
    const isWorseThan = (other: Finding) => severities.indexOf(finding.severity) < severities.indexOf(other.severity);
    if (
      finding.isOfChange ||
      (finding.rule === 'limit-exceeded' && editsPastLimit(finding, renderedPairsOf(compared), diff))
    )
      return true;
    if (old) return isWorseThan(old) || shared.some((application) => had(old, application).length === 0);
    // An old ignore rule meets the specimens once its Application no longer renders in full.
    const keepsRules = ({ before, after }: Pair<PlannedApplication>) =>
      sameValue(at(before.value, 'spec', 'ignoreDifferences'), at(after.value, 'spec', 'ignoreDifferences'));
    const lostSight = (pair: Pair<Application>) => isWhole(pair.before) && !isWhole(pair.after) && keepsRules(pair);
    if (finding.isOfSpecimen && shared.length === 1 && renderedPairsOf(compared).some(lostSight)) return false;
    // A fault that moved from a shared file into each Application's own has more findings, yet is the same fault.
    const isOldIn = (application: number) =>
      has(finding, application).length <= had(finding, application).length &&
      !had(finding, application).every(isWorseThan);
    return shared.length === 0 || !shared.every(isOldIn);
  };
  const isGone = ({ finding, shared }: ComparedFinding) =>
    shared.every((application) => has(finding, application).length < had(finding, application).length);
  // A finding also goes when its Application is not rendered, drops out of sight or is deleted.
  const isInSight = (compared: ComparedFinding) =>
    renderedPairsOf(compared).every((pair) => isWhole(pair.after) || !isWhole(pair.before)) &&
    (compared.shared.length > 0 || compared.finding.applications.length === 0);
  const isDeleted = deletedSubjectTest(diff);
  const pruned = prunedIn(diff);
  const isOfPruned = (compared: ComparedFinding) =>
    compared.shared.length > 0 &&
    compared.shared.length === compared.finding.applications.length &&
    pairsOf(compared).every((pair) => pruned.has(pair.before));
  const judged = (compared: ComparedFinding): Finding => {
    const finding = marked(compared.finding, isNew(compared));
    return finding.new && isOfPruned(compared) ? loweredAsPruned(finding) : finding;
  };

  return {
    findings: bySeverity(now.map(judged)),
    resolved: removed
      .filter((compared) => isGone(compared) && isInSight(compared) && !isDeleted(compared.finding))
      .map(({ finding }) => finding)
      .filter(stillWanted(comparison)),
  };
}

/** Sets `new`. Doubt lowers an old fault to a notice, but a new one only to a warning. */
function marked(finding: Finding, isNew: boolean): Finding {
  const isRaised = isNew && finding.warnsIfNew && finding.severity === 'notice';
  return { ...finding, new: isNew, ...(isRaised && { severity: 'warning' }) };
}

/** The Applications that the merge deletes for good. The head may still have their files, and takes those for roots. */
function prunedIn({ changes }: FleetDiff): Set<PlannedApplication | undefined> {
  const deleted = changes.filter(({ after, renamedTo, removal }) => !after && !renamedTo && isAtOnce(removal));
  return new Set(deleted.map(({ before }) => before));
}

function loweredAsPruned(finding: Finding): Finding {
  const why = { file: finding.file, line: finding.line, label: 'may be fine, since the merge deletes its Application' };
  return { ...finding, severity: 'notice', related: [why, ...finding.related] };
}

function withSharedApplications({ diff, results }: Comparison, side: keyof Pair<unknown>): ComparedFinding[] {
  const numbersOf = pairNumbers(diff, side);
  return results[side].findings.map((finding) => ({ finding, shared: numbersOf(finding.applications) }));
}

/** Looks up the findings of one side that have a finding's identity and reach an Application. */
function faultsOf(side: readonly ComparedFinding[]): (like: Finding, application: number) => Finding[] {
  const faults = new Map<string, Finding[]>();
  for (const { finding, shared } of side)
    for (const application of shared) append(faults, `${finding.identity} ${application}`, finding);
  return ({ identity }, application) => faults.get(`${identity} ${application}`) ?? [];
}

/** Tests that a finding is not merely suppressed, excluded or turned off by the change, which would not resolve it. */
function stillWanted({ diff, results }: Comparison): (finding: Finding) => boolean {
  const { settings } = diff.head;
  const silenced = results.after.suppressions.flatMap((each) => each.silenced);
  const identities = new Set(silenced.map(({ identity }) => identity));
  return ({ identity, rule, file }) =>
    !identities.has(identity) && settings.rules[rule] !== 'off' && !isExcluded(settings, file);
}
