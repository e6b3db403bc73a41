import type { PrintableApplication, PrintableField, PrintableResource } from '../diff/printable.ts';
import { append } from '../lists.ts';

/**
 * One edit shows in a child Application, in its ApplicationSet, and in the parent that deploys either. This leaves it to
 * the child, and drops a parent that has nothing else to tell.
 */
export function withoutEchoes(applications: readonly PrintableApplication[]): PrintableApplication[] {
  const edited = new Set(applications.filter(({ fields }) => fields.length > 0).map(({ name }) => name));
  const fieldsBySet = new Map<string, PrintableField[]>();
  for (const { set, fields } of applications) if (set) for (const field of fields) append(fieldsBySet, set, field);

  const remainderOf = (resource: PrintableResource): PrintableResource[] => {
    const { apiVersion, kind, name, action, recreated } = resource;
    if (action !== 'update' || recreated || !apiVersion.startsWith('argoproj.io/')) return [resource];
    if (kind === 'Application') return edited.has(name) ? [] : [resource];
    const told = kind === 'ApplicationSet' && fieldsBySet.get(name);
    if (!told) return [resource];
    const fields = resource.fields.filter((field) => !told.some((child) => isEcho(field, child)));
    return fields.length > 0 ? [{ ...resource, fields }] : [];
  };
  return applications.flatMap((application) => {
    const rest = { ...application, resources: application.resources.flatMap(remainderOf) };
    const isSpent = application.resources.length > 0 && application.complete && !isChanged(rest);
    return isSpent ? [] : rest;
  });
}

export function hasOwnChange({ action, removal, fields }: PrintableApplication): boolean {
  return action !== 'update' || removal !== undefined || fields.length > 0;
}

export function isChanged(application: PrintableApplication): boolean {
  return hasOwnChange(application) || application.resources.length > 0;
}

/** The field of a set is that of its child: in the template, or as a parameter that a generator gives. */
function isEcho({ type, path, before, after, ignored }: PrintableField, child: PrintableField): boolean {
  const isParameter = type === 'changed' && /^spec\.generators.*\.(elements|values)\b/.test(path);
  const isSource = isParameter || path === `spec.template.${child.path}`;
  return isSource && !ignored && JSON.stringify([before, after]) === JSON.stringify([child.before, child.after]);
}
