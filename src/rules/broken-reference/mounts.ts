import { posix } from 'node:path';
import { comparableChanges, partsByKey } from '../../analysis/resource-edits.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { type FileSystem, fileSystemsOf, mountOf, type NamedPath } from '../../kube/mounts.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { nearest } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';

/** A path in a container's settings led into a volume. The change edits the path or the mount, and it leads into none. */
export function* unmountedPaths(diff: FleetDiff): Iterable<Match> {
  const configMapsOf = ({ resources }: Application) => resources.filter(({ kind }) => kind === 'ConfigMap');
  for (const { before, after, resources } of comparableChanges(diff)) {
    const editsSettings = resources.some(({ resource }) => resource.kind === 'ConfigMap');
    const [olds, configMaps] = [configMapsOf(before), configMapsOf(after)];
    for (const [key, resource] of partsByKey(after)) {
      const old = partsByKey(before).get(key);
      if (!old || (!editsSettings && sameValue(old.value, resource.value))) continue;
      const earlier = fileSystemsOf(old, olds).filter((each) => each.named.some(({ file }) => mountOf(each, file)));
      for (const now of earlier.length > 0 ? fileSystemsOf(resource, configMaps) : []) {
        const was = earlier.find(({ name }) => name === now.name);
        const lost = was && !isUnsettled(now.mounts) && lostPathOf(was, now, after);
        if (lost) yield { ...matchOf(resource, now, lost), applications: [after] };
      }
    }
  }
}

interface Lost extends NamedPath {
  old: string;
  folder: string;
}

/** Images bring these. */
const systemFolder = /^\/(etc\/(ssl|pki)|proc|sys|tmp|usr|var\/run)\//;

/**
 * One that is rewritten is known by its last part, and in values only by a slip, as the chart has mounts of its own.
 * One that stays counts if Git still has what filled its volume.
 */
function lostPathOf(was: FileSystem, now: FileSystem, { resources }: Application): Lost | undefined {
  const [olds, kept] = [was, now].map(({ named }) => new Set(named.map(({ file }) => file)));
  const isAbove = (file: string) => now.mounts.some(({ folder }) => folder.startsWith(`${file}/`));
  const gone = was.named.filter(({ file }) => !kept?.has(file));
  for (const each of now.named.filter(({ file }) => !mountOf(now, file) && !isAbove(file))) {
    const { file } = each;
    const old = olds?.has(file) ? file : gone.find((one) => posix.basename(one.file) === posix.basename(file))?.file;
    const mount = old ? mountOf(was, old) : undefined;
    if (!old || !mount) continue;
    const isLost =
      old === file
        ? resources.some(({ name }) => name === mount.source)
        : mountOf(now, old) && !systemFolder.test(file) && (each.resource.kind !== valuesKind || nearest(file, [old]));
    if (isLost) return { ...each, old, folder: mount.folder };
  }
  return undefined;
}

/** The rest of a path may be a token. */
function matchOf(owner: Resource, { name }: FileSystem, { file, old, folder, resource, path }: Lost): Match {
  const user = `${name && `the container ${name} of `}${describeResource(owner)}`;
  return {
    place: placeOf(resource.origin, ...path),
    identity: [named(`${owner.kind} ${owner.name}`), 'mount', folder],
    message:
      old === file
        ? `After this change ${user} mounts nothing at ${folder}, but its settings still name a path there.`
        : `This change moves a path in the settings of ${user} from its volume at ${folder} to ${file.replace(/(?<=.)\/.*/, '/…')}, which is in no volume.`,
    help: 'Make the path and the mountPath agree. If the image itself has that path, suppress this finding.',
    resource: owner,
    premises: ['values', 'merge'],
    isLastResort: true,
  };
}
