import { ownerOf } from '../../analysis/owner.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { overrideOf } from '../../fleet/files/overrides.ts';
import type { Fleet } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { at, type Json, type KeyPath, listAt, objectAt, sameValue, stringAt } from '../../yaml/value.ts';
import type { HelmSource } from './sources.ts';

/** Something that a field of the `helm` block holds: a parameter, a file, a top-level value. */
interface Item {
  name: string;
  path: KeyPath;
  value: Json;
}

/** For each field of the Application's `helm` block, those of an `.argocd-source` file that replace it whole. */
const replacedBy = {
  parameters: ['parameters'],
  fileParameters: ['fileParameters'],
  valueFiles: ['valueFiles'],
  values: ['valuesObject', 'values'],
};

/**
 * What the file gives another value is overridden on purpose, as Image Updater does, unless the change edits the value
 * that loses. What the file leaves out is just gone.
 */
export function* replacedValues(fleet: Fleet, diff: FleetDiff | undefined, helmSource: HelmSource): Generator<Match> {
  const [{ repo }, { application, source }] = [fleet, helmSource];
  for (const [field, rivals] of Object.entries(replacedBy)) {
    const written = at(source.value, 'helm', field);
    const override = written && rivals.map((rival) => overrideOf(repo, source, 'helm', rival)).find(Boolean);
    if (!override) continue;
    const [kept, place] = [itemsIn(override.value), placeOf(override.origin)];
    for (const { name, path, value } of itemsIn(written)) {
      const rival = kept.find((each) => each.name === name);
      if (rival && sameValue(rival.value, value)) continue;
      const old = diff && itemsOnBase(diff, helmSource, field).find((each) => each.name === name);
      const isEdited = old !== undefined && !sameValue(old.value, value);
      yield {
        place: placeOf(source.origin, 'helm', field, ...path),
        identity: [named(ownerOf(application)), field, name, 'replaced'],
        severity: rival && !isEdited ? 'notice' : undefined,
        message: rival
          ? `${place.file} sets ${name} too, and wins, so an edit of it in helm.${field} here has no effect.`
          : `${place.file} replaces all of helm.${field} and lacks ${name}, so the chart never gets it.`,
        help: `Set it in ${place.file}, or move it to helm.valuesObject, whose keys are merged with that file's.`,
        related: [
          { place, label: 'what replaces it' },
          ...(isEdited ? [{ place: placeOf(source.origin, 'helm', field, ...path, 'value'), label: 'the edit' }] : []),
        ],
        applications: [application],
        premises: ['spec', 'merge'],
      };
    }
  }
}

function itemsOnBase(diff: FleetDiff, { application, source }: HelmSource, field: string): Item[] {
  const old = diff.applications.before.get(application)?.sources[application.sources.indexOf(source)];
  return itemsIn(at(old?.value, 'helm', field) ?? null);
}

function itemsIn(field: Json): Item[] {
  if (!Array.isArray(field)) {
    const values = objectAt(typeof field === 'string' ? firstValue(field) : field);
    return Object.entries(values).map(([name, value]) => ({ name, path: [name], value }));
  }
  return listAt(field).map((item, index) => ({
    name: typeof item === 'string' ? item : stringAt(item, 'name'),
    path: [index],
    value: at(item, 'value') ?? at(item, 'path') ?? null,
  }));
}
