import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import { type CatalogKind, catalogWith, commonKinds } from '../../cluster/kinds.ts';
import type { Fleet } from '../../fleet/model.ts';
import { ruleMatches } from '../../ignore/index.ts';
import { isClusterScoped } from '../../kube/kinds.ts';
import type { ResourceId } from '../../kube/resource.ts';
import { Memo } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';

/** Why a rule can match no resource. */
export interface DeadScope {
  field: 'group' | 'kind' | 'name' | 'namespace';
  message: string;
  help: string;
  /** What the author meant, when that is certain. */
  meant?: { group: string; kind: string };
}

/** `near` are the resources that the rule was written for: they settle which of several groups is meant. */
export async function deadScopesOf(rule: IgnoreRule, fleet: Fleet, near: readonly ResourceId[]): Promise<DeadScope[]> {
  const dead = [await deadKind(rule, fleet, near), deadName(rule, 'name', near), deadName(rule, 'namespace', near)];
  return dead.filter((each) => each !== undefined);
}

function deadName(rule: IgnoreRule, field: 'name' | 'namespace', near: readonly ResourceId[]): DeadScope | undefined {
  const text = rule[field];
  if (text === '' || hasUnknown(text) || text.includes('{{')) return undefined;
  if (/[*?[|]/.test(text) && !near.some((resource) => resource[field] === text)) {
    const select = `select(.metadata.${field} | startswith("${text.split(/\.?[*?[|]/)[0]}"))`;
    return {
      field,
      message: `${field} is compared exactly, so "${text}" matches no ${rule.kind} and this rule does nothing. Only group and kind take wildcards.`,
      help:
        text === '*'
          ? `Leave ${field} out to match any.`
          : `Write one entry for each ${field}, or leave it out and begin a jq expression with ${select}.`,
    };
  }
  if (field === 'name' || !isClusterScoped(rule.group, rule.kind)) return undefined;
  return {
    field,
    message: `${rule.kind} is cluster-scoped, so none is in the namespace "${text}" and this rule does nothing.`,
    help: 'Leave namespace out.',
  };
}

const verdicts = new Memo<Promise<CatalogKind[] | undefined>>();

/** The kinds that a dead group and kind may stand for; undefined when they may well match something. */
function lookalikes(rule: IgnoreRule, fleet: Fleet): Promise<CatalogKind[] | undefined> {
  const key = JSON.stringify([rule.group, rule.kind, rule.scope]);
  return verdicts.get(fleet.declared, key, async () => {
    if (!mayBeDead(rule, commonKinds)) return undefined;
    // First look for other spellings of the kind, which takes few renders. Only if there are any does it matter whether
    // the kind exists as written.
    const word = isGlob(rule.kind) ? rule.group : wordOf(rule).replace(/s$/, '');
    const isSuspect = findLookalikes(
      rule,
      await catalogWith(fleet, `respells ${word} ${rule.kind}`, (all) => all.respellingKind(word, rule.kind)),
    );
    return isSuspect && findLookalikes(rule, await catalogWith(fleet, `spells ${word}`, (all) => all.spelling(word)));
  });
}

const isGlob = (text: string) => /[*?[{\\]/.test(text);

function fits(rule: IgnoreRule, entry: CatalogKind, kind = rule.kind): boolean {
  return ruleMatches({ ...rule, kind, name: '', namespace: '' }, { ...entry, name: '', namespace: '' });
}

function mayBeDead(rule: IgnoreRule, catalog: readonly CatalogKind[]): boolean {
  const { group, kind } = rule;
  return (
    kind !== '' &&
    !hasUnknown([group, kind]) &&
    !(group + kind).includes('{{') &&
    !catalog.some((entry) => fits(rule, entry))
  );
}

/** Its kind in lower case. In argocd-cm, a key with the wrong separator is read as one long kind. */
function wordOf({ scope, kind }: IgnoreRule): string {
  return (scope === 'argocd-cm' ? kind.replace(/.*[._]/, '') : kind).toLowerCase();
}

function findLookalikes(rule: IgnoreRule, catalog: readonly CatalogKind[]): CatalogKind[] | undefined {
  if (!mayBeDead(rule, catalog)) return undefined;
  const [{ group }, word] = [rule, wordOf(rule)];
  const namesakes = catalog.filter((entry) =>
    [entry.kind, `${entry.kind}s`].some((name) => name.toLowerCase() === word),
  );
  const inGroup = namesakes.filter((entry) => fits(rule, entry, entry.kind));
  if (inGroup.length > 0) return inGroup;
  // Old clusters served Ingress and more from `extensions`.
  if (isGlob(group) || group === 'extensions') return undefined;
  // A CRD's group is a lower-case domain name, so any other is Kubernetes' own, whose kinds are all listed, or none.
  if (!group.includes('.') || /[^a-z\d.-]/.test(group)) return namesakes;
  const closed = catalog.some((entry) => entry.builtIn && entry.group === group);
  return closed && namesakes.length > 0 ? namesakes : undefined;
}

async function deadKind(rule: IgnoreRule, fleet: Fleet, near: readonly ResourceId[]): Promise<DeadScope | undefined> {
  const candidates = await lookalikes(rule, fleet);
  if (!candidates) return undefined;
  const sure = likeliest(rule, candidates, near);
  const guess = sure ?? candidates[0];
  const onlyKind = guess !== undefined && (guess.group === rule.group || isGlob(rule.group));
  const meant = guess && { group: onlyKind ? rule.group : guess.group, kind: guess.kind };
  const subject = rule.scope === 'argocd-cm' ? `The key ${rule.key}` : 'This rule';
  return {
    field: onlyKind || rule.group === '' ? 'kind' : 'group',
    message: `${subject} matches no resource: ${onlyKind ? `the kind is spelt ${guess.kind}, not ${rule.kind}` : whyNoGroup(rule, guess)}. Nothing is ignored.`,
    help: meant
      ? `${sure || onlyKind ? 'Write' : `If you mean the ${meant.kind} of ${meant.group || 'the core group'}, write`} ${spelling(rule, meant)}.`
      : genericHelp(rule),
    meant: sure || onlyKind ? meant : undefined,
  };
}

/** The same kind can exist in groups that are not listed, so a custom one needs evidence from the repository. */
function likeliest(
  rule: IgnoreRule,
  candidates: readonly CatalogKind[],
  near: readonly ResourceId[],
): CatalogKind | undefined {
  const named = rule.group.split('/')[0]?.toLowerCase();
  const tests: ((entry: CatalogKind) => boolean)[] = [
    (entry) => entry.group === named,
    (entry) => near.some(({ group, kind }) => group === entry.group && kind === entry.kind),
    (entry) => entry.builtIn || entry.seen,
  ];
  const [only, other] = tests.map((test) => candidates.filter(test)).find((found) => found.length > 0) ?? [];
  return other ? undefined : only;
}

function whyNoGroup({ group, kind }: IgnoreRule, guess: CatalogKind | undefined): string {
  if (group === '') return `with no group it means the core group, which has no ${kind}`;
  if (/(^|\/)v\d/.test(group)) return `"${group}" has a version in it, and only the group is compared`;
  if (guess?.group === '') return `${guess.kind} is in the core group, whose name is empty, not in "${group}"`;
  return `there is no ${kind} in the group "${group}"`;
}

export function isSplitKey({ key }: IgnoreRule): boolean {
  return key?.startsWith('resource.customizations') ?? false;
}

/** The argocd-cm key of a rule, for another group and kind. */
export function keyFor(rule: IgnoreRule, { group, kind }: { group: string; kind: string }): string {
  if (!isSplitKey(rule)) return group ? `${group}/${kind}` : kind;
  return [...(rule.key ?? '').split('.').slice(0, 3), group ? `${group}_${kind}` : kind].join('.');
}

function spelling(rule: IgnoreRule, meant: { group: string; kind: string }): string {
  if (rule.scope === 'argocd-cm') return `the key as ${keyFor(rule, meant)}`;
  const group = meant.group === rule.group ? [] : [`group: ${meant.group || '""'}`];
  return [...group, ...(meant.kind === rule.kind ? [] : [`kind: ${meant.kind}`])].join(' and ');
}

function genericHelp(rule: IgnoreRule): string {
  const source = "the resource's apiVersion without the version";
  if (rule.scope !== 'argocd-cm') return `Set group to ${source}, or to "*" for any.`;
  const forms = isSplitKey(rule)
    ? 'End the key with group_Kind, or with all'
    : 'Write the key as group/Kind, or as */*';
  return `${forms} for every kind. The group is ${source}.`;
}
