import type { CmEntry } from '../../argo/cm/entry.ts';
import { argocdCmName, isConfigMap, isOperatorResource } from '../../argo/cm/layer.ts';
import type { Match } from '../../findings/match.ts';
import type { Installation } from '../../fleet/model.ts';
import type { DuplicateKey } from '../../yaml/compose.ts';
import { originOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { at, isObject, type Json, stringAt } from '../../yaml/value.ts';
import { duplicatesIn } from './in-text.ts';
import { matchesOf } from './matches.ts';

export function argocdCmMatches({ cm, documents }: Installation): Match[] {
  const inDocuments = documents.flatMap(({ value, duplicates }) => {
    if (isConfigMap(value, argocdCmName)) return matchesOf(duplicates, 'argocd-cm');
    if (isOperatorResource(value)) return matchesOf(duplicates, `ArgoCD ${stringAt(value, 'metadata', 'name')}`);
    return matchesOf(duplicates?.filter(touchesSettings), 'the values for argocd-cm');
  });
  const inBlocks = [...cm.entries.values()]
    .flatMap(blocksOf)
    .flatMap(({ key, value, origin }) => matchesOf(duplicatesIn(value, origin), `the argocd-cm key ${key}`));
  return [...inDocuments, ...inBlocks];
}

/** In a values file: a key within `configs.cm`, or one that holds it. */
function touchesSettings({ path, lost, kept }: DuplicateKey): boolean {
  const holds = (value: Json) =>
    [['configs', 'cm'], ...(path.at(-1) === 'configs' ? [['cm']] : [])].some((inner) => at(value, ...inner));
  return path.some((key, index) => key === 'cm' && path[index - 1] === 'configs') || holds(lost) || holds(kept);
}

/** The YAML texts of one key. The legacy block holds more of them; a health check is Lua. */
function blocksOf(entry: CmEntry): CmEntry[] {
  if (/^resource\.customizations\.health\.|^ui\./.test(entry.key)) return [];
  const block = entry.key === 'resource.customizations' ? firstValue(entry.value) : undefined;
  const inner = Object.keys(isObject(block) ? block : {}).flatMap((target) =>
    ['ignoreDifferences', 'ignoreResourceUpdates', 'actions'].map((type) => ({
      key: `${entry.key} (${type} of ${target})`,
      value: stringAt(block, target, type),
      origin: originOf(entry.origin, target, type),
    })),
  );
  return [entry, ...inner];
}
