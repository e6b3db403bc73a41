import type { BroughtResource } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { guessedReferences } from '../../kube/guessed-references.ts';
import { describeResource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';

/** A field that we do not know named an object in Git, and now names none. Its text may be a credential, and is not quoted. */
export async function* turnedFields(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  const base = clusterOn(diff, 'before', applications.before ?? applications.after);
  for (const guess of before ? guessedReferences(before, after) : []) {
    const { path, target } = guess.after;
    if (!(await base.provides(guess.before)) || (await clusterOf(diff.head, applications.after).provides(guess.after)))
      continue;
    if ((await base.referencesTo(target)).length > 0) continue;
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), fieldName(path)],
      message: `${describePath(after.value, path)} of ${describeResource(after)} named a ${target.kind} in Git. After this change it names none that Git provides.`,
      help: 'Correct the name, or add what it names. If that is made outside Git, suppress this finding.',
      applications: [applications.after],
      resource: after,
      premises: ['values', 'merge'],
    };
  }
}
