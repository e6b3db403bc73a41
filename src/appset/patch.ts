import { describeType } from '../argo/describe-value.ts';
import { patchViolations } from '../argo/schema-check.ts';
import { decodeApplication } from '../argo/schema-decode.ts';
import { hasUnknown } from '../template/unknown.ts';
import { readYaml, YamlError } from '../yaml/parse.ts';
import {
  at,
  canonical,
  formatPath,
  isObject,
  type JsonObject,
  type KeyPath,
  listAt,
  mergePatch,
  objectAt,
  stringAt,
} from '../yaml/value.ts';
import { type Expander, ExpansionError } from './expander.ts';
import type { Filler } from './fill.ts';
import { patchPath } from './origin.ts';
import type { Row } from './rows.ts';

/** The set's templatePatch for one row, if it says anything. Throws ExpansionError. */
export function renderPatch(
  expander: Expander,
  filler: Filler,
  { parameters }: Row,
): { patch?: JsonObject; text: string } {
  const source = stringAt(expander.set.value, ...patchPath);
  if (source === '') return { text: '' };
  const guesses = filler.guesses;
  const text = filler.text(source, parameters, () => patchPath);
  const patch = readYaml(text);
  if (patch === null) return { text };
  let reason = 'it is not a map';
  if (patch instanceof YamlError) reason = patch.message;
  else if (isObject(patch)) {
    reason = wrongTypeIn(patch);
    if (reason === '') return { patch, text };
  }
  const place = expander.place(patchPath);
  if (hasUnknown(text) || filler.guesses > guesses)
    throw new ExpansionError({ code: 'patch-unknown', arguments: {}, place });
  const code = patch instanceof YamlError && patch.limit ? 'patch-yaml-limit' : 'invalid-patch';
  throw new ExpansionError({ code, arguments: { reason }, place });
}

/** The first field that cannot be decoded into an Application; empty when there is none. */
function wrongTypeIn(patch: JsonObject): string {
  for (const violation of patchViolations(patch)) {
    if (violation.type !== 'wrong-type' || violation.value === null || violation.expected.type === 'enum') continue;
    if (!hasUnknown(violation.value))
      return `${formatPath(violation.path)} has the wrong type: it is ${describeType(violation.value)}`;
  }
  return '';
}

/** The fields of an Application that a patch deletes without saying `null`, as when a condition leaves a key bare. */
export function erasedBy(patch: JsonObject, text: string, application: JsonObject): KeyPath[] {
  const nulls = (map: JsonObject, above: KeyPath): KeyPath[] =>
    Object.entries(map).flatMap(([key, field]) => {
      const [path, before] = [[...above, key], at(application, ...above, key) ?? null];
      if (isObject(field)) return isObject(before) ? nulls(field, path) : [];
      return field === null && !['null', '""', '[]'].includes(canonical(before)) ? [path] : [];
    });
  const isSpeltOut = (key: string | number | undefined) =>
    text
      .split(String(key))
      .slice(1)
      .some((rest) => /^["']?\s*:\s*(null|~)/i.test(rest));
  return nulls(patch, []).filter((path) => !isKept(path) && !isSpeltOut(path.at(-1)));
}

function isKept(path: KeyPath): boolean {
  return ['spec.project', 'metadata.namespace'].includes(path.join('.'));
}

/** The value with the patch's field names as Argo CD takes them. Most patches need nothing, and stay shared. */
export function decodedWith(patch: JsonObject, value: JsonObject): JsonObject {
  return patchViolations(patch).some(({ type }) => type === 'unknown') ? decodeApplication(value) : value;
}

/** Maps merge, null deletes and lists are replaced, but finalizers are united. The project and namespace stay. */
export function applyPatch(application: JsonObject, patch: JsonObject): JsonObject {
  const patched = decodedWith(patch, objectAt(mergePatch(application, patch)));
  const added = listAt(patch, 'metadata', 'finalizers');
  const united = [...new Set([...added, ...listAt(application, 'metadata', 'finalizers')])];
  const kept = {
    metadata: {
      namespace: at(application, 'metadata', 'namespace') ?? null,
      ...(added.length > 0 && { finalizers: united }),
    },
    spec: { project: at(application, 'spec', 'project') ?? null },
  };
  const restored = mergePatch(patched, kept);
  return { ...application, metadata: objectAt(restored, 'metadata'), spec: objectAt(restored, 'spec') };
}
