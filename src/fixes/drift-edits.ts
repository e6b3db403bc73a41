import type { Drift } from '../analysis/drift/drift.ts';
import { overwritesOf, signsIn } from '../analysis/drift/overwrites.ts';
import type { Deployed } from '../cluster/lookup.ts';
import { type Fleet, sourceOf } from '../fleet/model.ts';
import { identify } from '../kube/resource.ts';
import { Memo } from '../memo.ts';
import { manifestsIn, readDocuments } from '../yaml/documents.ts';
import { joinEdits, type TextEdit } from '../yaml/edit.ts';
import { type Located, placeOf, samePlace, type TextFile } from '../yaml/origin.ts';
import { at, isZero } from '../yaml/value.ts';
import { writtenAt } from './edits.ts';
import { removeField, setField } from './fields.ts';

/** The edits that delete or spell out each field where it is written. None unless that can be done for all. */
export function editsInPlace(fleet: Fleet, deployed: Deployed, drifts: readonly Drift[]): TextEdit[] | undefined {
  const { resource } = deployed;
  const edits: TextEdit[] = [];
  // Where an inner map and an outer one end on the same line, the keys of the inner one go first.
  for (const drift of drifts.toSorted((a, b) => b.path.length - a.path.length)) {
    const { path, cure, live } = drift;
    const canWrite = cure === 'write' && live !== undefined && !sharesEmptyMap(deployed, drift, drifts);
    const canDelete = cure === 'delete' && !isPatched(fleet, deployed, drift);
    const own = canWrite ? setField(resource, path, live) : canDelete ? removeField(resource, path) : undefined;
    if (!own) return undefined;
    edits.push(...own);
  }
  return joinEdits(edits);
}

/**
 * Whether the line holds a value that may be wanted: only an overlay or a template brings in the controller that
 * overwrites it, so another Application may get the same line without that.
 */
export function mayServeOthers({ application, resource }: Deployed, { cause, cure, path }: Drift): boolean {
  if (cause !== 'overwritten' || cure === 'remove-object' || isZero(at(resource.value, ...path))) return false;
  const file = writtenAt(resource.origin, path)?.file;
  if (!file) return false;
  const place = placeOf(resource.origin, ...path);
  return !manifestsOf(file).some(({ value, origin }) =>
    overwritesOf({ ...identify(value), value }, () => signsIn(application)).some((own) =>
      samePlace(placeOf(origin, ...own.path), place),
    ),
  );
}

function manifestsOf(file: TextFile): Located[] {
  return readDocuments(file).flatMap(manifestsIn);
}

/** The first key to go between empty braces brings no comma for a second. */
function sharesEmptyMap({ resource }: Deployed, drift: Drift, all: readonly Drift[]): boolean {
  const mapOf = ({ path }: Drift) => at(resource.value, ...path.slice(0, -1));
  return isZero(mapOf(drift)) && all.some((other) => other !== drift && mapOf(other) === mapOf(drift));
}

const pointedAt = new Memo<boolean>();

/** A JSON patch or a replacement may need the field to be there, and the line may itself override that of a base. */
function isPatched({ repo }: Fleet, { application, resource }: Deployed, { path }: Drift): boolean {
  const key = String(path.at(-1));
  const pointer = new RegExp(
    `(\\bpath["']?: *["']?/[\\w/~.-]*|^ *- [\\w.=*[\\]-]+\\.)\\b${key.replace(/\W/g, '.')}["']?\\s*($|[,}#])`,
    'm',
  );
  const points = (file: string) => /\.(ya?ml|json)$/.test(file) && pointer.test(repo.text(file));
  if (pointedAt.get(repo, key, () => repo.files.some(points))) return true;
  const source = sourceOf(application, resource);
  if (source?.tool !== 'kustomize') return false;
  const { file } = placeOf(resource.origin, ...path);
  return source.reads.some((other) => {
    const text = other === file ? '' : repo.text(other);
    if (!text.includes(resource.kind) || !text.includes(key)) return false;
    // An overlay may have put a prefix or a suffix to the name.
    const isBase = ({ value }: Located) => {
      const { kind, name } = identify(value);
      return kind === resource.kind && resource.name.includes(name) && JSON.stringify(value).includes(`"${key}":`);
    };
    const words = [`kind: ${resource.kind}`, `${key}:`, resource.name];
    return words.every((word) => text.includes(word)) || manifestsOf({ path: other, text }).some(isBase);
  });
}
