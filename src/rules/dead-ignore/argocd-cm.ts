import { isSplitKey } from '../../analysis/ignore/dead-scope.ts';
import type { ArgocdCm } from '../../argo/cm/argocd-cm.ts';
import { stepFields } from '../../argo/ignore-rule.ts';
import type { Match } from '../../findings/match.ts';
import { nearest } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { objectAt } from '../../yaml/value.ts';

/** What an argocd-cm holds that is meant to ignore something, and that Argo CD does not read. */
export function unreadIn(cm: ArgocdCm): Match[] {
  return [...inertManagers(cm), ...droppedFields(cm), ...unreadKeys(cm)];
}

const listNames: readonly string[] = Object.values(stepFields);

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
