import type { PrintableApplication, PrintableField, VersionChange } from '../diff/printable.ts';
import { parseImage } from '../kube/pods.ts';
import { groupBy } from '../lists.ts';
import { isImage } from './edits.ts';
import type { Upgrade } from './model.ts';

/** The versions that change, those of the most Applications first. */
export function upgradesOf(applications: readonly PrintableApplication[]): Upgrade[] {
  const all = applications.flatMap((application) => versionsIn(application).map((change) => ({ change, application })));
  return groupBy(all, ({ change }) => JSON.stringify(change))
    .map((group) => ({ ...group[0].change, applications: [...new Set(group.map(({ application }) => application))] }))
    .sort((a, b) => b.applications.length - a.applications.length);
}

/** A new revision brings the new charts, and a new chart the new images, so only the first of these is told. */
function versionsIn({ revisions = [], resources }: PrintableApplication): readonly VersionChange[] {
  if (revisions.length > 0) return revisions;
  const fields = resources.flatMap((resource) => resource.fields).filter(({ ignored, masked }) => !ignored && !masked);
  const charts = fields.filter(isChartLabel).flatMap((field) => changeOf(field, chartParts));
  return charts.length > 0 ? charts : fields.filter(isImage).flatMap((field) => changeOf(field, imageParts));
}

function isChartLabel({ type, path }: PrintableField): boolean {
  return type === 'changed' && /^metadata\.labels\.(helm\.sh\/)?chart$/.test(path);
}

type Parts = [name: string, version: string];

function changeOf({ before, after }: PrintableField, partsOf: (text: string) => Parts): VersionChange[] {
  const [[oldName, old], [name, now]] = [partsOf(String(before)), partsOf(String(after))];
  return name === oldName && old && now
    ? [{ name: name.slice(name.lastIndexOf('/') + 1), before: old, after: now }]
    : [];
}

function chartParts(label: string): Parts {
  const start = label.search(/-v?\d+\.\d/);
  return start < 0 ? [label, ''] : [label.slice(0, start), label.slice(start + 1)];
}

function imageParts(image: string): Parts {
  const { name } = parseImage(image);
  return [name, image.slice(name.length + 1).replace(/(sha256:[\da-f]{7})[\da-f]+$/, '$1')];
}
