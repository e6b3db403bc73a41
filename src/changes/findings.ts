import { isExcluded } from '../config/paths.ts';
import { severities } from '../config/settings.ts';
import type { Application } from '../fleet/model.ts';
import { counterparts, match } from '../rules/support/counterparts.ts';
import type { Finding } from '../rules/support/finding.ts';
import type { Side } from './model.ts';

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

export function compareFindings(base: Side, head: Side): { findings: Finding[]; resolved: Finding[] } {
  const pairs = [...counterparts(base.fleet, head.fleet).applications.before];
  const [now, then] = [
    sightings(
      head,
      pairs.map(([after]) => after),
    ),
    sightings(
      base,
      pairs.map(([, before]) => before),
    ),
  ];
  const { before, removed } = match(then, now, keys);
  const [had, has] = [faultsOf(then), faultsOf(now)];

  const isNew = (sighting: Sighting): boolean => {
    const { finding, lasting } = sighting;
    const old = before.get(sighting)?.finding;
    const isWorseThan = (other: Finding) => severities.indexOf(finding.severity) < severities.indexOf(other.severity);
    if (old) return isWorseThan(old) || lasting.some((application) => had(finding, application).length === 0);
    // A fault that moved from a shared file into each Application's own has more findings, yet is the same fault.
    const isOldIn = (application: number) =>
      has(finding, application).length <= had(finding, application).length &&
      !had(finding, application).every(isWorseThan);
    return lasting.length === 0 || !lasting.every(isOldIn);
  };
  const isGone = ({ finding, lasting }: Sighting) =>
    lasting.every((application) => has(finding, application).length < had(finding, application).length);

  return {
    findings: now.map((sighting) => ({ ...sighting.finding, new: isNew(sighting) })),
    resolved: removed
      .filter(isGone)
      .map(({ finding }) => finding)
      .filter(stillWanted(head)),
  };
}

function sightings({ judgement }: Side, lasting: readonly Application[]): Sighting[] {
  const numbers = new Map(lasting.map(({ name, root }, index) => [`${name}\n${root.path}`, index]));
  return judgement.findings.map((finding) => ({
    finding,
    lasting: finding.applications
      .flatMap(({ name, root }) => numbers.get(`${name}\n${root}`) ?? [])
      .sort((a, b) => a - b),
  }));
}

/** Looks up the findings of one side that have a finding's identity and reach an Application. */
function faultsOf(side: readonly Sighting[]): (like: Finding, application: number) => Finding[] {
  const faults = new Map<string, Finding[]>();
  for (const { finding, lasting } of side) {
    for (const key of lasting.map((application) => `${finding.identity} ${application}`)) {
      faults.set(key, [...(faults.get(key) ?? []), finding]);
    }
  }
  return ({ identity }, application) => faults.get(`${identity} ${application}`) ?? [];
}

/** A finding that the change merely silences is not resolved. */
function stillWanted({ fleet: { settings }, judgement }: Side): (finding: Finding) => boolean {
  const silenced = new Set(judgement.suppressions.flatMap((each) => each.silenced.map(({ identity }) => identity)));
  return ({ identity, rule, file }) =>
    !silenced.has(identity) && settings.rules[rule] !== 'off' && !isExcluded(settings, file);
}
