import { isExcluded } from '../config/paths.ts';
import { severities } from '../config/settings.ts';
import { diffFleets } from '../diff/index.ts';
import { pairUp } from '../diff/pairing.ts';
import type { Finding } from '../findings/finding.ts';
import { isWhole } from '../fleet/model.ts';
import { append } from '../lists.ts';
import { numbering, type Pair } from './lasting.ts';
import type { Side } from './model.ts';
import { editsPastLimit } from './unseen.ts';

/** A finding, and the Applications that it reaches and that exist on both sides, by numbers that both sides share. */
interface Sighting {
  finding: Finding;
  lasting: readonly number[];
}

/** From the surest sign that two findings of one identity are the same to the weakest. */
const keys: ((sighting: Sighting) => unknown)[] = [
  ({ finding: { identity, file, line, message }, lasting }) => [identity, file, line, message, lasting],
  ({ finding: { identity, file, message }, lasting }) => [identity, file, message, lasting],
  ({ finding: { identity, file }, lasting }) => [identity, file, lasting],
  ({ finding: { identity, message }, lasting }) => [identity, message, lasting],
  ({ finding: { identity }, lasting }) => [identity, lasting],
  ({ finding: { identity, file } }) => [identity, file],
];

/** An identity may hold the name of the file, the Application or its set. With those left out, the words still agree. */
function nameless({ rule, file, message }: Finding, pairs: readonly Pair[]): unknown {
  const names = new Set(pairs.flatMap(({ base, head }) => [base.name, head.name, base.set?.name, head.set?.name]));
  const words = message.replaceAll(file, '').replace(/[\w-]+(\.[\w-]+)*/g, (word) => (names.has(word) ? '' : word));
  return [rule, words, pairs.length === 0 && [file, message]];
}

export function compareFindings(
  base: Side,
  head: Side,
  pairs: readonly Pair[],
): { findings: Finding[]; resolved: Finding[] } {
  const [now, then] = [sightings(head, numbering(pairs, 'head')), sightings(base, numbering(pairs, 'base'))];
  const pairsOf = ({ lasting }: Sighting) => lasting.flatMap((index) => pairs[index] ?? []);
  const { before, removed } = pairUp(then, now, [
    ...keys,
    (each) => [each.lasting, nameless(each.finding, pairsOf(each))],
  ]);
  const [had, has] = [faultsOf(then), faultsOf(now)];

  const isNew = (sighting: Sighting): boolean => {
    const { finding, lasting } = sighting;
    const old = before.get(sighting)?.finding;
    const isWorseThan = (other: Finding) => severities.indexOf(finding.severity) < severities.indexOf(other.severity);
    if (editsPastLimit(finding, pairsOf(sighting), base.fleet, head.fleet)) return true;
    if (old) return isWorseThan(old) || lasting.some((application) => had(old, application).length === 0);
    // A fault that moved from a shared file into each Application's own has more findings, yet is the same fault.
    const isOldIn = (application: number) =>
      has(finding, application).length <= had(finding, application).length &&
      !had(finding, application).every(isWorseThan);
    return lasting.length === 0 || !lasting.every(isOldIn);
  };
  const isGone = ({ finding, lasting }: Sighting) =>
    lasting.every((application) => has(finding, application).length < had(finding, application).length);
  // A finding also goes when its Application is no longer rendered, or drops out of sight.
  const deleted = new Set(diffFleets(base.fleet, head.fleet).applications.removed.map(({ name }) => name));
  const isInSight = (sighting: Sighting) =>
    pairsOf(sighting).every((pair) => isWhole(pair.head) || !isWhole(pair.base)) &&
    (sighting.lasting.length > 0 || sighting.finding.applications.every(({ name }) => deleted.has(name)));

  return {
    findings: now.map((sighting) => ({ ...sighting.finding, new: isNew(sighting) })),
    resolved: removed
      .filter((sighting) => isGone(sighting) && isInSight(sighting))
      .map(({ finding }) => finding)
      .filter(stillWanted(head)),
  };
}

function sightings({ results }: Side, numbersOf: ReturnType<typeof numbering>): Sighting[] {
  return results.findings.map((finding) => ({ finding, lasting: numbersOf(finding.applications) }));
}

/** Looks up the findings of one side that have a finding's identity and reach an Application. */
function faultsOf(side: readonly Sighting[]): (like: Finding, application: number) => Finding[] {
  const faults = new Map<string, Finding[]>();
  for (const { finding, lasting } of side) {
    for (const key of lasting.map((application) => `${finding.identity} ${application}`)) {
      append(faults, key, finding);
    }
  }
  return ({ identity }, application) => faults.get(`${identity} ${application}`) ?? [];
}

/** A finding that the change merely silences is not resolved. */
function stillWanted({ fleet: { settings }, results }: Side): (finding: Finding) => boolean {
  const silenced = new Set(results.suppressions.flatMap((each) => each.silenced.map(({ identity }) => identity)));
  return ({ identity, rule, file }) =>
    !silenced.has(identity) && settings.rules[rule] !== 'off' && !isExcluded(settings, file);
}
