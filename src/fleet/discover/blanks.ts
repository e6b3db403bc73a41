import { posix } from 'node:path';
import { chartReads } from '../../render/index.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { readsOf } from '../../template/reads.ts';
import { unknown } from '../../template/unknown.ts';
import { at, isZero, type Json, type JsonObject, mergePatch, objectAt } from '../../yaml/value.ts';
import { valuesIn } from '../chart-values.ts';
/**
 * Values that let a chart render without those of its deployer: the maps that its templates reach into, and an unknown
 * text for what they require. None if the base needs none, since the change has then broken it.
 */
export function blanksFor(repo: Repo, base: Repo, chart: string, valueFiles: readonly string[]): JsonObject {
  const [old, now] = [blanksIn(base, chart, valueFiles), blanksIn(repo, chart, valueFiles)];
  return isZero(old) ? {} : objectAt(mergePatch(old, now));
}

function blanksIn(repo: Repo, chart: string, valueFiles: readonly string[]): JsonObject {
  const layers = ['values.yaml', ...valueFiles].flatMap((name) => valuesIn(repo, posix.join(chart, name)));
  const data = { Values: layers.reduce<Json>((all, { value }) => mergePatch(all, value), {}) };
  const reads = chartReads(repo, chart)
    .flatMap((path) => (isWithin(path, posix.join(chart, 'templates')) && repo.readable(path)) || [])
    .flatMap((file) => readsOf(file, data));
  const blanks = reads.flatMap(({ chain, use }) => {
    const needed = use === 'required' ? chain : chain.slice(0, -1);
    if (
      chain[0] !== 'Values' ||
      (at(data, ...needed) ?? '') !== '' ||
      (use !== 'required' && at(data, ...needed) === '')
    )
      return [];
    const leaf = use === 'required' ? unknown(chain.slice(1).join('.')) : {};
    return needed.slice(1).reduceRight<Json>((inner, key) => ({ [key]: inner }), leaf);
  });
  return objectAt(blanks.reduce<Json>(mergePatch, {}));
}
