import { ownerOf } from '../../analysis/owner.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { deployerOf } from '../../diff/ownership.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { describeProject } from './verdict.ts';

/** The change has Argo CD delete the project that the base had for an Application, which still names it. */
export function prunedProject(application: Application, diff: FleetDiff): Match | undefined {
  const before = diff.applications.before.get(application);
  if (before?.project.name !== application.project.name) return undefined;
  const [only, ...others] = before.project.isDistant ? [] : before.project.candidates;
  const deployer = only && others.length === 0 ? deployerOf(diff.base, only.definition) : undefined;
  if (!deployer) return undefined;
  const { removal, after, heir } =
    diff.changes
      .find((change) => change.before === deployer.application)
      ?.resources.find((change) => change.before === deployer.resource) ?? {};
  if (removal?.action !== 'delete' || after || heir) return undefined;
  const [project, isAtOnce] = [describeProject(application), removal.when === 'merge'];
  return {
    place: deletionPlace(diff, removal.start),
    identity: [named(project), 'deleted'],
    severity: isAtOnce && !removal.uncertain ? 'error' : 'warning',
    message: `This change ${isAtOnce ? 'deletes' : 'has a later sync delete'} ${project}, which ${ownerOf(application)} still names. Without its project, Argo CD does not sync it.`,
    help: 'Keep the AppProject, or move its Applications to another project first.',
    related: [{ place: placeOf(application.origin, 'spec', 'project'), label: ownerOf(application) }],
    applications: [application],
    reliesOn: deployer.application.sources,
    premises: ['spec', 'merge'],
  };
}
