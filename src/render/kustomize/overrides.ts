import { parseImage } from '../../kube/pods.ts';
import { type Origin, originOf } from '../../yaml/origin.ts';
import {
  at,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  mapValues,
  objectAt,
  startsWith,
  stringAt,
} from '../../yaml/value.ts';
import { respell, textOf } from '../fields.ts';
import type { PerSource, RenderRequest, UnplacedProblem } from '../model.ts';
import { substitute } from '../source.ts';
import { inSource } from '../unplaced.ts';

/** A source's `kustomize` block with the build variables replaced where Argo CD does that. */
export function overridesOf(block: JsonObject, request: RenderRequest): JsonObject {
  const expand = (value: Json) => substitute(textOf(value), request);
  const expandMap = (key: string) => ({
    [key]: mapValues(objectAt(block, key), expand),
  });
  return {
    ...block,
    ...(block.images ? { images: listAt(block, 'images').map(expand) } : {}),
    ...(block.commonLabels ? expandMap('commonLabels') : {}),
    ...(block.commonAnnotationsEnvsubst === true ? expandMap('commonAnnotations') : {}),
  };
}

/** Makes the changes of Argo CD's `kustomize edit` calls, and remembers which part of the source made each. */
export class Edits {
  readonly problems: UnplacedProblem[] = [];
  private readonly moved: { to: KeyPath; from: KeyPath }[] = [];

  constructor(
    private readonly kustomization: JsonObject,
    private readonly overrides: JsonObject,
    exists: (component: string) => boolean,
  ) {
    for (const key of ['namePrefix', 'nameSuffix', 'namespace']) {
      if (!textOf(overrides[key])) continue;
      respell(kustomization, key);
      kustomization[key] = textOf(overrides[key]);
      this.moved.push({ to: [key], from: [key] });
    }
    this.edit('images', (image, list) => imageEntry(textOf(image), list), true);
    this.edit('replicas', replicasEntry, true);
    this.edit('patches', (patch) => patch);
    this.edit('components', (component, list) =>
      list.includes(component) || (overrides.ignoreMissingComponents === true && !exists(textOf(component)))
        ? undefined
        : component,
    );
    this.addPairs('commonAnnotations', 'forceCommonAnnotations');
    if (overrides.labelWithoutSelector === true) this.addLabelsEntry();
    else this.addPairs('commonLabels', 'forceCommonLabels');
  }

  /** The origin of the edited kustomization, given that of its file. */
  origin(file: PerSource<Origin>): PerSource<Origin> {
    return (source) => ({
      locate: (path) => {
        const move = this.moved.findLast(({ to }) => startsWith(path, to));
        if (!move) return file(source).locate(path);
        const spot = originOf(source, 'kustomize', ...move.from).locate(path.slice(move.to.length));
        return { ...spot, depth: spot.depth + move.to.length };
      },
    });
  }

  private list(key: string): Json[] {
    const list = [...listAt(respell(this.kustomization, key))];
    this.kustomization[key] = list;
    return list;
  }

  private edit(key: string, convert: (item: Json, list: Json[]) => Json | undefined, byName = false): void {
    for (const [index, item] of listAt(this.overrides, key).entries()) {
      const list = this.list(key);
      const entry = convert(item, list);
      if (entry === undefined) continue;
      const existing = byName ? list.findLastIndex((each) => at(each, 'name') === at(entry, 'name')) : -1;
      const position = existing < 0 ? list.length : existing;
      list[position] = entry;
      this.moved.push({ to: [key, position], from: [key, index] });
    }
  }

  private addPairs(key: string, force: string): void {
    const added = objectAt(this.overrides, key);
    if (Object.keys(added).length === 0) return;
    const existing = objectAt(respell(this.kustomization, key));
    for (const name of Object.keys(added)) {
      this.moved.push({ to: [key, name], from: [key, name] });
      if (at(existing, name) === undefined || this.overrides[force] === true) continue;
      this.problems.push({
        code: 'override-repeats-key',
        arguments: { name, field: key, force },
        place: inSource('kustomize', key, name),
      });
    }
    this.kustomization[key] = { ...existing, ...added };
  }

  private addLabelsEntry(): void {
    const pairs = objectAt(this.overrides, 'commonLabels');
    if (Object.keys(pairs).length === 0) return;
    const length = this.list('labels').push({ pairs, includeTemplates: this.overrides.labelIncludeTemplates === true });
    this.moved.push({ to: ['labels', length - 1, 'pairs'], from: ['commonLabels'] });
  }
}

function replicasEntry(entry: Json): Json {
  const count = textOf(at(entry, 'count'));
  return { name: stringAt(entry, 'name'), count: /^\d+$/.test(count) ? Number(count) : count };
}

/** `name:tag`, `old=new:tag` or `name@digest`, where `*` keeps what the kustomization has. */
function imageEntry(argument: string, existing: readonly Json[]): Json {
  const [left = '', right] = argument.split('=', 2);
  const { name, tag, digest } = parseImage(right ?? left);
  const own = right === undefined ? name : left;
  const before = existing.findLast((entry) => at(entry, 'name') === own);
  const fields = Object.entries({ newName: right === undefined ? '' : name, newTag: tag, digest })
    .map(([key, value]) => [key, value === '*' ? textOf(at(before, key)) : value])
    .filter(([, value]) => value);
  return { name: own, ...Object.fromEntries(fields) };
}
