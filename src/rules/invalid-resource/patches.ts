import { isUnsettled } from '../../analysis/unsettled.ts';
import { isLike } from '../../analysis/validation.ts';
import { editedPaths, hunksOf } from '../../diff/hunks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { patchFilesOf, patchPointersOf } from '../../fleet/files/patch-targets.ts';
import { type Fleet, omissionsOf } from '../../fleet/model.ts';
import { describeResource, type Resource, resourceKey, toResource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { servedApi } from '../../kube/served.ts';
import { validate } from '../../kube/validate/index.ts';
import type { InvalidField } from '../../kube/validate/invalid-field.ts';
import { kubernetesVersionOf } from '../../kube/versions.ts';
import { manifestsIn } from '../../yaml/documents.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { formatPath, objectAt, sameValue, stringAt } from '../../yaml/value.ts';
import { flawsOfPart } from './flaws.ts';

/** A patch for a resource of a part that was not fetched is in no render, so its own fields are judged. */
export function* invalidPatches(diff: FleetDiff): Iterable<Match> {
  const { base, head } = diff;
  const edited = editedPaths(diff);
  for (const application of diff.examined.after)
    for (const source of application.sources.filter(
      (each) => each.tool === 'kustomize' && omissionsOf(each).length > 0,
    )) {
      for (const { value, origin } of patchPointersOf(head.repo, source)) {
        const place = /^[^/]+$|\\\//.test(value) && !isUnsettled(value) ? placeOf(origin) : undefined;
        if (!place || !isOnEditedLine(diff, place)) continue;
        yield {
          place,
          identity: ['pointer', value],
          severity: 'warning',
          message: `The path ${value} is no JSON pointer, so the patch will not work.`,
          help: 'Start each key with a slash, and write ~1 for a slash within a key.',
          applications: [application],
          premises: ['values'],
        };
      }
      const patches = patchFilesOf(head.repo, source).filter((path) => edited.has(path));
      for (const path of patches) {
        const isApplied = (patch: Resource) =>
          application.resources.some(({ kind, name }) => kind === patch.kind && name.includes(patch.name));
        for (const after of patchesIn(head, path).filter((each) => !isApplied(each))) {
          const before = patchesIn(base, path).find((each) => resourceKey(each) === resourceKey(after));
          for (const match of flawsOfPart({ before, after }))
            yield { ...match, applications: [application], premises: ['values'] };
        }
        const known = faultsIn(base, path).map(({ field }) => field);
        for (const { patch, field } of faultsIn(head, path)) {
          if (isApplied(patch) || known.some(isLike(field))) continue;
          yield {
            place: placeOf(patch.origin, ...field.path),
            identity: [named(`${patch.kind} ${patch.name}`), fieldName(field.path), field.type],
            severity: 'warning',
            message: `${describePath(patch.value, field.path)} in the patch for ${describeResource(patch)} ${field.reason}, so the patch will not work.`,
            help: field.help,
            applications: [application],
            field: { path: field.path, value: field.judged },
            premises: ['values'],
          };
        }
      }
    }
}

/** A patch may leave out anything but the key by which a list is merged, and has directives such as `$patch`. */
function faultsIn(fleet: Fleet, path: string): { patch: Resource; field: InvalidField }[] {
  const version = kubernetesVersionOf(fleet.settings.kubernetesVersion);
  return patchesIn(fleet, path).flatMap((patch) => {
    const api = servedApi(stringAt(patch.value, 'apiVersion'), patch.kind, version);
    const isFault = ({ type, path, judged }: InvalidField) => {
      const key = String(path.at(-1));
      if (type === 'missing')
        return (
          !('$patch' in objectAt(patch.value, ...path.slice(0, -1))) && /ontainers\[\d+\]\.name$/.test(formatPath(path))
        );
      return (
        ['unknown', 'type', 'value'].includes(type) &&
        judged !== null &&
        !key.startsWith('$') &&
        !sameValue([...path], ['metadata', 'name'])
      );
    };
    return (api ? validate(patch.value, api.schema, version.known) : [])
      .filter(isFault)
      .map((field) => ({ patch, field }));
  });
}

function isOnEditedLine(diff: FleetDiff, { file, line }: Place): boolean {
  return hunksOf(diff, file).some(({ headLine, added }) => line >= headLine && line < headLine + added.length);
}

function patchesIn({ repo }: Fleet, path: string): Resource[] {
  return repo
    .documents(path)
    .flatMap(manifestsIn)
    .map((manifest) => toResource(manifest));
}
