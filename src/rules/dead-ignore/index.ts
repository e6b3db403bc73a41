import page from '../../../docs/rules/dead-ignore.md';
import { deadScopesOf, isSplitKey } from '../../analysis/ignore/dead-scope.ts';
import { deadStepOf } from '../../analysis/ignore/dead-steps.ts';
import { previewOf } from '../../analysis/ignore/effects.ts';
import { reachIn, samplesIn } from '../../analysis/ignore/revival.ts';
import { remedyFor, ruleText } from '../../analysis/ignore/step-text.ts';
import { ownerOf } from '../../analysis/owner.ts';
import type { ArgocdCm } from '../../argo/cm/argocd-cm.ts';
import { type IgnoreRule, stepFields } from '../../argo/ignore-rule.ts';
import { named } from '../../findings/identity.ts';
import type { Fix, Match, Rule } from '../../findings/rule.ts';
import { ignoreRulesPath } from '../../fixes/edits.ts';
import { cmRevivalFix, revivalFix } from '../../fixes/revive.ts';
import { type Application, applicationsUnder, type Fleet, ownRulesOf, sourceOf } from '../../fleet/model.ts';
import { resourcesMatching } from '../../ignore/index.ts';
import { groupBy } from '../../lists.ts';
import { nearest } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { listAt, objectAt } from '../../yaml/value.ts';
import { unreadAnnotations } from './annotations.ts';
import { retiredIgnoreRules } from './retired-values.ts';

/** An ignore rule as it is written once, with every Application that it acts on. */
interface Entry {
  rule: IgnoreRule;
  /** For identities: the Application or set, or the argocd-cm key. */
  owner: string;
  applications: readonly Application[];
  cm?: ArgocdCm;
}

export const deadIgnore: Rule = {
  id: 'dead-ignore',
  severity: 'warning',
  page,
  async *check(fleet) {
    yield* await applicationMatches(fleet);
    const entries = fleet.installations.flatMap(({ cm }) => cmEntries(fleet, cm));
    yield* (await Promise.all(entries.map((entry) => matchesOf(entry, fleet)))).flat();
    yield* fleet.declared.flatMap(fieldless);
    yield* retiredIgnoreRules(fleet);
    for (const application of fleet.applications) yield* unreadAnnotations(fleet, application);
    for (const { cm } of fleet.installations) yield* [...inertManagers(cm), ...droppedFields(cm), ...unreadKeys(cm)];
  },
};

interface Use {
  application: Application;
  rule: IgnoreRule;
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
async function applicationMatches(fleet: Fleet): Promise<Match[]> {
  const uses = fleet.declared.flatMap((application) =>
    editableRules(application).map((rule) => ({ application, rule })),
  );
  const textOf = ({ application, rule }: Use) => `${ownerOf(application)}\n${ruleText(rule)}`;
  const matches = groupBy(uses, textOf).map(async (group) => {
    const found = await matchesOf(entryOf(group), fleet);
    const copies = found.length > 0 ? groupBy(group, ({ rule }) => JSON.stringify(placeOf(rule.origin))) : [];
    if (copies.length < 2) return found;
    return (await Promise.all(copies.map((copy) => matchesOf(entryOf(copy), fleet)))).flat();
  });
  return (await Promise.all(matches)).flat();
}

function cmEntries(fleet: Fleet, cm: ArgocdCm): Entry[] {
  const applications = applicationsUnder(fleet, cm);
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
    ? deadScopesOf(rule, fleet, reach.resources)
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
  if (cm) return cmRevivalFix(fleet, cm, rule, applications);
  if (rule.scope === 'annotation') return undefined;
  return applications[0] && revivalFix(fleet, applications[0], rule);
}

const listNames: readonly string[] = Object.values(stepFields);

/** An entry with any other key does list fields, though misspelt or of the wrong type. */
function fieldless(application: Application): Match[] {
  return listAt(application.value, ...ignoreRulesPath).flatMap((entry, index) => {
    const fields = objectAt(entry);
    const isBare = ([key, value]: [string, unknown]) =>
      ['group', 'kind', 'name', 'namespace'].includes(key) ||
      (listNames.includes(key) && (value === null || (Array.isArray(value) && value.length === 0)));
    if (typeof fields.kind !== 'string' || !Object.entries(fields).every(isBare)) return [];
    return {
      place: placeOf(application.origin, ...ignoreRulesPath, index),
      identity: [named(ownerOf(application)), fields.kind, 'no fields'],
      message: `This rule for ${fields.kind} lists no fields, so it hides nothing. It does not make Argo CD ignore the whole resource.`,
      help: `Name the fields under one of ${listNames.join(', ')}, or remove the rule.`,
      applications: [application],
      premises: ['spec'],
    };
  });
}

function inertManagers(cm: ArgocdCm): Match[] {
  return cm.inertManagers.map(({ rule, step }) => ({
    place: placeOf(step.origin),
    identity: [rule.key ?? '', step.text],
    message: `The manager ${step.text} is never applied: Argo CD looks managers up only under an exact group and kind, or for all kinds, and ${rule.key} is neither.`,
    help: 'Use a key that ends with group_Kind or with all. For a core kind keep the underscore, as in _ConfigMap.',
  }));
}

/** Argo CD reads these names in any case, and drops other keys without a word. */
function droppedFields(cm: ArgocdCm): Match[] {
  const isList = (name: string) => listNames.some((known) => known.toLowerCase() === name.toLowerCase());
  return cm.ignoreRules.filter(isSplitKey).flatMap(({ key = '', kind, origin }) =>
    Object.keys(objectAt(firstValue(cm.entries.get(key)?.value ?? '')))
      .filter((name) => !isList(name))
      .flatMap((name) => {
        const match = (message: string, help: string) => ({
          place: placeOf(origin, name),
          identity: [key, name],
          message,
          help,
        });
        if (name === 'name' || name === 'namespace') {
          const message = `Argo CD drops ${name} in ${key}, so the rule applies to every ${kind === '*' ? 'resource' : kind}.`;
          return match(message, `Only an Application's ignoreDifferences can select by ${name}. Move the rule there.`);
        }
        const meant = nearest(name, listNames);
        if (!meant) return [];
        const message = `Argo CD drops the unknown field ${name} in ${key}, so what it lists is not ignored.`;
        return match(message, `Write ${meant}.`);
      }),
  );
}

/** Keys that are meant to hold ignore rules, but lack the form that makes Argo CD look at them. */
function unreadKeys(cm: ArgocdCm): Match[] {
  return [...cm.entries.values()].flatMap(({ key, value, origin }) => {
    const type = /^resources?\.(?:customi\w{1,12}\.)?(ignoreDifferences|ignoreResourceUpdates)(?![a-z])/i.exec(
      key,
    )?.[1];
    if (!type || value.trim() === '' || /^resource\.customizations[^.]*\.[^.]*\./.test(key)) return [];
    return {
      place: placeOf(origin),
      identity: [key],
      message: `Argo CD never reads the argocd-cm key ${key}, so what it lists is not ignored.`,
      help: `Write resource.customizations.${type}.group_Kind, or end it with .all for every kind.`,
    };
  });
}
