import type { Words } from '../../argo/problem.ts';
import { fromLiveObject, syncOptionsAnnotation } from '../../argo/sync-options.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describePath, quotableAt } from '../../kube/secrets.ts';
import { folded } from '../../kube/string-data.ts';
import { at, formatPath, stringAt } from '../../yaml/value.ts';
import type { Odds } from './odds.ts';
import type { UpdateRefusal } from './refusals.ts';
import type { Update } from './updates.ts';

const force = `${syncOptionsAnnotation}: Replace=true,Force=true`;
const remedies = new Map([
  ['Job', `Make the Job a hook, give it a new name, or annotate it with ${force}, which runs it again at every sync.`],
  [
    'StatefulSet',
    'Keep the old value, or run kubectl delete --cascade=orphan on the StatefulSet when you merge, so that the sync makes it anew while its pods and claims stay.',
  ],
  ['PersistentVolumeClaim', 'Keep the old value, or add a claim with a new name and copy the data to it.'],
  ['PersistentVolume', 'Keep the old value, or add a volume and a claim with new names.'],
  ['CustomResourceDefinition', 'Keep the old value. Deleting the CRD would delete all of its objects.'],
]);

interface Refused extends UpdateRefusal, Odds, Pick<Update, 'unedited' | 'isLater'> {
  before: Resource;
  after: Resource;
}

export function wordsOf(refused: Refused): Words {
  const { fault, help } = faultOf(refused);
  const { condition, isLater } = refused;
  return { message: `${fault} The ${isLater ? 'next ' : ''}sync will fail${condition ? ` ${condition}` : ''}.`, help };
}

function faultOf(refused: Refused): { fault: string; help: string } {
  const { reason, field, path, before, after, isFixedSize, unedited } = refused;
  const [subject, edit] = [describeResource(after), `This change ${describeEdit(refused)}`];
  const sends = unedited ? `A sync sends ${subject} though it is not edited` : `This change edits ${subject}`;
  const remedy =
    remedies.get(after.kind) ??
    `Keep the old value, give the ${after.kind} a new name, or delete it after merging and sync again. The annotation ${force} does that for you, but at every sync until you remove it from Git and from the live object.`;
  switch (reason) {
    case 'fixed': {
      const what = field.length === path.length ? 'that field' : formatPath(field);
      return { fault: `${edit}, but ${what} cannot change once the ${after.kind} exists.`, help: remedy };
    }
    case 'sealed':
      return { fault: `${edit}, which is marked immutable.`, help: remedy };
    case 'shrinks':
      return { fault: `${edit}, but a claim cannot shrink.`, help: remedy };
    case 'grows': {
      const help = 'Set allowVolumeExpansion: true on the StorageClass first, or copy the data to a new, larger claim.';
      const name = stringAt(after.value, 'spec', 'storageClassName');
      return { fault: isFixedSize ? `${edit}, but StorageClass ${name} does not allow expansion.` : `${edit}.`, help };
    }
    case 'pins-address':
    case 'names-class':
      return { fault: `${edit}.`, help: remedy };
    case 'headless':
      return { fault: `${edit}, but the Service stays headless, which that type cannot be.`, help: remedy };
    case 'stored-version':
      return {
        fault: `This change drops ${stringAt(before.value, ...path)} from ${subject}, but its objects are stored in that version.`,
        help: 'First store another version and migrate the objects, then take the old one out of status.storedVersions, then drop it.',
      };
    case 'forced-server-side':
      return {
        fault: `${sends}, whose live object keeps Force=true, and that cannot be used with server-side apply.`,
        help: `Remove Force=true ${fromLiveObject}`,
      };
    case 'replaced-job':
      return {
        fault: `${sends}, and Replace=true drops the selector that the cluster gave the Job.`,
        help: remedy,
      };
    case 'replaced-claim':
      return {
        fault: `${sends}, and Replace=true drops the name of its volume.`,
        help: `Write spec.volumeName as the cluster has it, or remove Replace=true. If that is in an annotation, remove it ${fromLiveObject}`,
      };
    case 'replaced-role':
      return { fault: `${edit}, but with Replace=true Argo CD does not recreate a binding.`, help: remedy };
    case 'applied-role':
      return {
        fault: `${edit}, but under server-side apply Argo CD does not recreate a binding.`,
        help: `Give the ${after.kind} a new name, or annotate it with ${syncOptionsAnnotation}: ServerSideApply=false.`,
      };
    case 'kept-rolling-update':
      if (after.kind === 'StatefulSet') {
        return {
          fault: `${edit}, but the default spec.updateStrategy.rollingUpdate stays, which OnDelete forbids.`,
          help: `Annotate the StatefulSet for one sync with ${syncOptionsAnnotation}: Replace=true.`,
        };
      }
      return {
        fault: `${edit}, but server-side apply keeps the default spec.strategy.rollingUpdate, which Recreate forbids.`,
        help: `Annotate the Deployment for one sync with ${syncOptionsAnnotation}: Replace=true.`,
      };
  }
}

function describeEdit({ path, before, after }: Refused): string {
  const [name, subject] = [
    describePath((at(folded(after.value), ...path) === undefined ? before : after).value, path),
    describeResource(after),
  ];
  const [was, is] = [before, after].map(({ value }) => (at(value, ...path) ?? null) !== null);
  const [from, to] = [quotableAt(before.value, path), quotableAt(after.value, path)];
  if (was && !is && after.kind !== 'Secret') return `removes ${name} from ${subject}`;
  if (to) return `sets ${name} of ${subject} to ${to}${from ? ` (it was ${from})` : ''}`;
  return is && !was && after.kind !== 'Secret' ? `adds ${name} to ${subject}` : `edits ${name} of ${subject}`;
}
