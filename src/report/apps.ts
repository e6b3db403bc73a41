import pc from 'picocolors';
import { destinationOf, sourcesOf } from '../argo/application.ts';
import { unknownMark } from '../findings/application-refs.ts';
import type { Finding, Unchecked } from '../findings/finding.ts';
import { type Application, isStandIn } from '../fleet/model.ts';
import { masked } from '../kube/secrets.ts';
import { groupBy } from '../lists.ts';
import { formatYaml } from '../yaml/format.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';
import { uncheckedJson } from './json.ts';
import { inert, inertJson } from './terminal.ts';
import { count } from './words.ts';

export interface AppsResult {
  applications: readonly Application[];
  errors: readonly Finding[];
  /** What may hold Applications that are not listed. */
  unchecked: readonly Unchecked[];
}

export function appsJson({ applications, errors, unchecked }: AppsResult): string {
  return inertJson({
    version: 1,
    applications: applications.map((application) => {
      const { name, root, origin, set, value } = application;
      const { file, line } = placeOf(origin);
      return {
        name,
        root: root.path,
        file,
        line,
        set: set?.name,
        assumed: isStandIn(application),
        manifest: masked(value),
      };
    }),
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: unchecked.map(uncheckedJson),
  });
}

export function appsYaml({ applications }: AppsResult): string {
  const note = '# For an unknown cluster or row. What Git does not show is in ⟪ ⟫.\n';
  return applications.map((each) => `---\n${isStandIn(each) ? note : ''}${inertYaml(masked(each.value))}`).join('');
}

/** JSON is YAML too, and its escapes keep a value whole that a runner's log would take for a command. */
export function inertYaml(value: Application['value']): string {
  const text = formatYaml(value);
  return inert(text) === text ? text : inertJson(value);
}

/** A table for each set, and one for each root's written Applications. */
export function appsText(result: AppsResult, colour: boolean): string {
  const { bold, dim } = pc.createColors(colour);
  const sets = [...new Set(result.applications.map(({ set }) => set))];
  const groups = groupBy(result.applications, ({ root, set }) =>
    set ? `set ${sets.indexOf(set)}` : `written ${root.kind === 'file' ? '' : root.path}`,
  );
  const tables = groups.map((group) => {
    const [header = '', ...rows] = table([['NAME', 'CLUSTER', 'NAMESPACE', 'SOURCE'], ...group.map(row)]);
    return [bold(inert(heading(group[0]))), dim(header), ...rows.map(inert), ''].join('\n');
  });
  const assumed = result.applications.filter(isStandIn).length;
  const total = count(result.applications.length - assumed, 'Application');
  const standIns = `, and ${assumed} more for unknown clusters or rows. What Git does not show is in ⟪ ⟫`;
  return [...tables, `${appsProblems(result)}${total}${assumed > 0 ? standIns : ''}.\n`].join('\n');
}

export function appsProblems({ errors, unchecked }: AppsResult): string {
  return [
    ...errors.map(({ file, line, message }) => `${file}:${line}: error: ${message}`),
    ...unchecked.map(({ file, line, reason }) => `${file}:${line}: not checked: ${reason}`),
  ]
    .map((line) => `${inert(line)}\n`)
    .join('');
}

function heading({ set, root }: Application): string {
  if (!set) return root.kind === 'file' ? 'Applications' : `Applications of ${root.path}`;
  const { file, line } = placeOf(set.origin);
  return `ApplicationSet ${set.name} (${file}:${line}${root.path === file ? '' : `, through ${root.path}`})`;
}

function row(application: Application): string[] {
  const [{ name }, value] = [application, masked(application.value)];
  const { cluster, namespace } = destinationOf(value);
  const sources = sourcesOf(value).map(({ value }) => stringAt(value, 'path') || stringAt(value, 'chart'));
  return [isStandIn(application) ? name + unknownMark : name, cluster, namespace, sources.filter(Boolean).join(', ')];
}

function table(rows: readonly string[][]): string[] {
  const widths = rows.reduce<number[]>(
    (most, cells) => cells.map(({ length }, index) => Math.max(length, most[index] ?? 0)),
    [],
  );
  return rows.map((cells) =>
    `  ${cells.map((cell, index) => (cell || '-').padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd(),
  );
}
