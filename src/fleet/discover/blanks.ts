import { posix } from 'node:path';
import { chartReads } from '../../render/index.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { readsOf } from '../../template/reads.ts';
import { unknown } from '../../template/unknown.ts';
import { at, isZero, type Json, type JsonObject, mergePatch, nestedAt, objectAt } from '../../yaml/value.ts';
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
    return nestedAt(needed.slice(1), leaf);
  });
  return objectAt(blanks.reduce<Json>(mergePatch, {}));
}

/** The values that the first line of a template tests, where it is `if` and one or more of them. */
export function switchesOf(template: string): string[][] {
  const [, tested = ''] =
    /^(?:\s|---|#.*\n)*\{\{-? *if +(?:and +)?((?:\$?\.Values\.[\w.]+ *)+)-?\}\}/.exec(template) ?? [];
  return Array.from(tested.matchAll(/\.Values\.([\w.]+)/g), ([, chain = '']) => chain.split('.'));
}

/**
 * Values that turn on those of these templates which the chart's own values turn off. A new template, or one that says
 * so itself, may need more values than its switch.
 */
export function switchesFor(repo: Repo, base: Repo, chart: string, templates: readonly string[]): JsonObject {
  const [own] = valuesIn(repo, posix.join(chart, 'values.yaml'));
  const isSwitch = (chain: string[]) => at(own?.value, ...chain) === false || /^enabled?$/.test(chain.at(-1) ?? '');
  const values = templates
    .filter((path) => isWithin(path, posix.join(chart, 'templates')) && base.kind(path) === 'file')
    .filter((path) => !/\{\{[^}]{0,200}\b(required|fail) /.test(repo.text(path)))
    .flatMap((path) => switchesOf(repo.text(path)).filter(isSwitch))
    .map((chain) => nestedAt(chain, true));
  return objectAt(values.reduce<Json>(mergePatch, {}));
}
