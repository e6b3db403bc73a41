import type { ApplicationChange, FleetDiff } from '../../diff/model.ts';
import { resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import type { Finding } from '../finding.ts';

/** Whether what a finding of the base is about has left Git: its resource, its Application or its file. */
export function deletedSubjectTest({ head, changes }: FleetDiff): (finding: Finding) => boolean {
  const byName = new Map(changes.map((change) => [`${change.before?.name}\n${change.before?.root.path}`, change]));
  return (finding) => {
    if (finding.applications.length === 0) return head.repo.kind(finding.file) === 'missing';
    return finding.applications.every(({ name, root }) => {
      const change = byName.get(`${name}\n${root}`);
      return change && ((change.action === 'delete' && !change.renamedTo) || losesSubject(change, finding));
    });
  };
}

function losesSubject({ before, resources }: ApplicationChange, { resourceKeys, file, line }: Finding): boolean {
  const gone = resources.filter(({ after, heir }) => !after && !heir).map(({ resource }) => resource);
  if (!before || gone.length === 0) return false;
  if (resourceKeys.length > 0) return gone.some((resource) => resourceKeys.includes(resourceKey(resource)));
  const above = before.resources
    .map((resource) => ({ resource, start: placeOf(resource.origin) }))
    .filter(({ start }) => start.file === file && start.line <= line);
  const [nearest] = above.sort((a, b) => b.start.line - a.start.line);
  return nearest !== undefined && gone.includes(nearest.resource);
}
