import { argoApiVersion, argoKindOf, argoKinds } from '../../argo/objects.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import type { Repo } from '../../repo/repo.ts';
import { originOf, placeOf } from '../../yaml/origin.ts';
import { entriesIn, isObject, type Json, type JsonObject, type KeyPath } from '../../yaml/value.ts';
import { valuesIn } from '../chart-values.ts';
import type { DiscoveryProblem } from '../problems.ts';

/** Under such a key, many charts take whole manifests and deploy them as they are. */
const extraKey = /^(extra|additional)(Objects|Manifests|Deploy|Resources)$/;

/** A whole manifest as text, and not a script that holds one. */
function isManifestText(text: string): boolean {
  return (
    text.includes(argoApiVersion) &&
    argoKinds.some((kind) => kind === /^kind: ["']?(\w+)/m.exec(text)?.[1]) &&
    /^(apiVersion|kind|metadata):|^---/.test(text.trimStart())
  );
}

function* objectsIn(value: Json | undefined, path: KeyPath): Iterable<{ path: KeyPath; object?: JsonObject }> {
  const isArgoObject =
    isObject(value) && value.apiVersion === argoApiVersion && argoKinds.some((kind) => kind === value.kind);
  // Without a spec it is a reference to one.
  if (isArgoObject && isObject(value.spec)) yield { path, object: value };
  else if (typeof value === 'string' && isManifestText(value)) yield { path };
  else for (const [key, field] of entriesIn(value)) yield* objectsIn(field, [...path, key]);
}

/** The Argo CD objects that a values file hands to a chart which is not rendered. Only those with no template are followed. */
export function nestedObjects(repo: Repo, file: string): { resources: Resource[]; problems: DiscoveryProblem[] } {
  const [values] = valuesIn(repo, file);
  const found = values ? [...objectsIn(values.value, [])] : [];
  if (!values || !found[0]) return { resources: [], problems: [] };
  const resources = found.flatMap(({ path, object }) => {
    const isPlain = object && extraKey.test(String(path.at(-2))) && !JSON.stringify(object).includes('{{');
    return isPlain ? [toResource({ value: object, origin: originOf(values.origin, ...path) })] : [];
  });
  const place = placeOf(values.origin, ...found[0].path);
  return {
    resources: resources.filter(argoKindOf),
    problems: [{ code: 'nested-objects', arguments: { file }, place }],
  };
}
