import { isEdited } from '../../diff/hunks.ts';
import type { ApplicationChange, FieldChange, FleetDiff } from '../../diff/model.ts';
import { ownPlace, resourcePlace } from '../../diff/place.ts';
import { type Resource, resourceKey } from '../../kube/resource.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import type { Finding } from '../finding.ts';

/**
 * A change can bring a fault to a line that it leaves alone: a value switches a template on, or a volume is renamed
 * under its mount. Such a finding gets the edit as a related place, where an inline comment can stand.
 */
export function withCausingEdits(findings: readonly Finding[], diff: FleetDiff): Finding[] {
  const byName = new Map(
    diff.changes.map((change) => [`${change.application.name}\n${change.application.root.path}`, change]),
  );
  return findings.map((finding) => {
    if (!finding.new || finding.resourceKeys.length === 0) return finding;
    if ([finding, ...finding.related].some((place) => isEdited(diff, place))) return finding;
    const [change] = finding.applications.flatMap(({ name, root }) => byName.get(`${name}\n${root}`) ?? []);
    const place = change && editBehind(finding, change, diff);
    if (!place || !isEdited(diff, place))
      return { ...finding, deletedFile: change && deletedFileOf(finding, change, diff) };
    const edit = { file: place.file, line: place.line, label: 'the edit that leads to this' };
    return { ...finding, related: [...finding.related, edit] };
  });
}

function deletedFileOf({ resourceKeys }: Finding, change: ApplicationChange, { head }: FleetDiff): string | undefined {
  for (const { before } of change.resources) {
    const file = before && resourceKeys.includes(resourceKey(before)) && placeOf(before.origin).file;
    if (file && head.repo.kind(file) === 'missing') return file;
  }
  return undefined;
}

function editBehind(finding: Finding, change: ApplicationChange, diff: FleetDiff): Place | undefined {
  const edit = change.resources.find(({ after }) => after && finding.resourceKeys.includes(resourceKey(after)));
  if (edit?.after) return resourcePlace(diff, change, edit, nearestTo(finding, edit.after, edit.fields));
  const { before, after, fields } = change;
  const field = fields.find(({ after: [section] }) => section === 'spec');
  return before && after && field && ownPlace(diff, { before, after }, field);
}

function nearestTo(finding: Finding, { origin }: Resource, fields: readonly FieldChange[]): FieldChange | undefined {
  const distances = fields.map(({ after }) => {
    const { file, line } = placeOf(origin, ...after);
    return file === finding.file ? Math.abs(line - finding.line) : Number.POSITIVE_INFINITY;
  });
  return fields[distances.indexOf(Math.min(...distances))];
}
