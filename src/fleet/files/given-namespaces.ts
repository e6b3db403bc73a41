import { destinationOf } from '../../argo/application.ts';
import { once } from '../../memo.ts';
import type { Repo } from '../../repo/repo.ts';
import { entriesIn, type Json, listAt } from '../../yaml/value.ts';
import { valuesIn } from '../chart-values.ts';
import type { Application, Source } from '../model.ts';
import { givenValuesOf } from './given-values.ts';

const known = new WeakMap<Application, readonly string[]>();

const namespaceKey = /namespace|tenant/i;
const asksToCreate = /create_?namespaces?":"?true|namespace":\{[^{}]{0,500}"create":"?true/i;

/**
 * The namespaces that an Application names in values for a chart that was not fetched, and that the chart may create.
 * Many charts are told the namespace that they run in, so its own counts only where the values ask to create one.
 */
export function givenNamespacesOf(repo: Repo, application: Application): readonly string[] {
  return once(known, application, () => {
    const values = application.sources.filter(lacksChart).flatMap((source) => valuesOf(repo, source));
    const own = destinationOf(application.value).namespace;
    const others = values.flatMap((value) => namesIn(value, false)).filter((name) => name !== own);
    return [...new Set(asksToCreate.test(JSON.stringify(values)) ? [own, ...others] : others)].sort();
  });
}

function lacksChart({ problems }: Source): boolean {
  return problems.some(({ code }) => code === 'chart-not-fetched');
}

function valuesOf(repo: Repo, source: Source): Json[] {
  const files = source.reads.filter((path) => !/(^|\/)(Chart\.yaml$|templates\/|kustomization\.)/.test(path));
  const inflated = source.reads
    .filter((path) => /(^|\/)kustomization\.ya?ml$/.test(path))
    .flatMap((path) => listAt(repo.documents(path)[0]?.value, 'helmCharts'));
  const given = [...givenValuesOf(repo, source), ...files.flatMap((path) => valuesIn(repo, path))];
  return [...given.map(({ value }) => value), ...inflated];
}

/** The texts and keys below a key that speaks of namespaces. */
function namesIn(value: Json, isBelow: boolean): string[] {
  const isName = (text: unknown): text is string => isBelow && typeof text === 'string' && /^[a-z\d-]+$/.test(text);
  if (isName(value)) return [value];
  return entriesIn(value).flatMap(([key, field]) => [
    ...(isName(key) ? [key] : []),
    ...namesIn(field, isBelow || namespaceKey.test(String(key))),
  ]);
}
