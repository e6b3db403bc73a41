import { deadScopesOf } from '../../analysis/ignore/dead-scope.ts';
import { deadStepOf } from '../../analysis/ignore/dead-steps.ts';
import { applicationsUnder, previewOf } from '../../analysis/ignore/effects.ts';
import { reachIn, samplesIn } from '../../analysis/ignore/revival.ts';
import { remedyFor, ruleText } from '../../analysis/ignore/step-text.ts';
import { ownerOf } from '../../analysis/owner.ts';
import type { ArgocdCm } from '../../argo/cm/argocd-cm.ts';
import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import { named } from '../../findings/identity.ts';
import type { Fix, Match } from '../../findings/match.ts';
import { cmRevivalFix, revivalFix } from '../../fixes/revive.ts';
import { type Application, type Fleet, ownRulesOf, sourceOf } from '../../fleet/model.ts';
import { resourcesMatching } from '../../ignore/match.ts';
import { groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';

/** An ignore rule as it is written once, with every Application that it acts on. */
interface Entry {
  rule: IgnoreRule;
  /** For identities: the Application or set, or the argocd-cm key. */
  owner: string;
  applications: readonly Application[];
  cm?: ArgocdCm;
}

interface Use {
  application: Application;
  rule: IgnoreRule;
}

/** The rules of these Applications and of every argocd-cm that match no resource, or have a step that hides nothing. */
export async function deadEntries(applications: readonly Application[], fleet: Fleet): Promise<Match[]> {
  const inCms = fleet.installations.flatMap(({ cm }) => cmEntries(applicationsUnder(applications, cm), cm));
  return (
    await Promise.all([applicationMatches(applications, fleet), ...inCms.map((entry) => matchesOf(entry, fleet))])
  ).flat();
}

function entryOf(uses: [Use, ...Use[]]): Entry {
  const applications = uses.map(({ application }) => application);
  return {
    rule: uses[0].rule,
    owner: ownerOf(uses[0].application),
    applications,
  };
}

function editableRules(application: Application): IgnoreRule[] {
  const isLocal = (rule: IgnoreRule) =>
    resourcesMatching(rule, application.resources).some((resource) => sourceOf(application, resource)?.local);
  return ownRulesOf(application).filter((rule) => rule.scope !== 'annotation' || isLocal(rule));
}

/** Ignore rules with equal text are judged together. Only faulty ones are told apart by place, since locating is slow. */
async function applicationMatches(applications: readonly Application[], fleet: Fleet): Promise<Match[]> {
  const uses = applications.flatMap((application) => editableRules(application).map((rule) => ({ application, rule })));
  const textOf = ({ application, rule }: Use) => `${ownerOf(application)}\n${ruleText(rule)}`;
  const matches = groupBy(uses, textOf).map(async (group) => {
    const found = await matchesOf(entryOf(group), fleet);
    const copies = found.length > 0 ? groupBy(group, ({ rule }) => JSON.stringify(placeOf(rule.origin))) : [];
    if (copies.length < 2) return found;
    return (await Promise.all(copies.map((copy) => matchesOf(entryOf(copy), fleet)))).flat();
  });
  return (await Promise.all(matches)).flat();
}

function cmEntries(applications: readonly Application[], cm: ArgocdCm): Entry[] {
  // The update rules hold copies of the others, which share their origins.
  const ignoreRules = new Map([...cm.updateRules, ...cm.ignoreRules].map((rule) => [rule.origin, rule]));
  return [...ignoreRules.values()]
    .filter(({ scope, steps }) => scope === 'argocd-cm' && steps.length > 0)
    .map((rule) => ({ rule, owner: rule.key ?? '', applications, cm }));
}

async function matchesOf(entry: Entry, fleet: Fleet): Promise<Match[]> {
  const { rule, owner, cm } = entry;
  const reach = reachIn(entry.applications);
  const applications = cm ? [] : entry.applications;
  const matches: Match[] = [];
  // A rule without fields is reported as that, whatever it would match.
  for (const { field, message, help, meant } of rule.steps.length > 0 && rule.scope !== 'annotation'
    ? await deadScopesOf(rule, fleet, reach.resources)
    : []) {
    const place = cm ? placeOf(rule.origin) : placeOf(rule.origin, field);
    // A templated name gives each Application its own, and the fault is still one.
    const identity = [cm ? owner : named(owner), rule.group, rule.kind, field];
    matches.push({ place, identity, message, help, applications, fix: meant && (await fixOf(entry, fleet)) });
  }
  const samples = samplesIn(reach, rule);
  for (const step of rule.steps) {
    const dead = await deadStepOf(rule, step, samples);
    if (!dead) continue;
    const { message, help, meant, witness } = dead;
    matches.push({
      place: placeOf(step.origin),
      identity: [cm ? owner : named(owner), rule.group, rule.kind, step.text],
      message,
      help: remedyFor(rule, help),
      applications,
      preview: witness && previewOf(witness.sample, witness.hidden),
      fix: meant === undefined ? undefined : await fixOf(entry, fleet),
    });
  }
  return matches;
}

async function fixOf({ rule, applications, cm }: Entry, fleet: Fleet): Promise<Fix | undefined> {
  if (cm) return cmRevivalFix(fleet, cm, rule);
  if (rule.scope === 'annotation') return undefined;
  return applications[0] && revivalFix(fleet, applications[0], rule);
}
