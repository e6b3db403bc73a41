import { ownerOf } from '../../analysis/owner.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { sourcesOf } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { type KeyPath, stringAt } from '../../yaml/value.ts';

/** A text that cannot be what its field of an Application names. */
interface Shape {
  field: string;
  /** For the field, or for others beside it, the patterns that must all match. */
  wrong: Record<string, RegExp>;
  reason: string;
  help: string;
}

const shapes: readonly Shape[] = [
  {
    field: 'project',
    wrong: { project: /[\s/=,"']/ },
    reason: 'no AppProject can have that name',
    help: 'Write the name of the project alone.',
  },
  {
    field: 'namespace',
    wrong: { namespace: /^(?!.*[A-Z]{3})(?=.*[a-z]).*[A-Z_. ]/ },
    reason: 'no namespace can have that name',
    help: 'Use lower-case letters, digits and dashes.',
  },
  {
    field: 'server',
    wrong: { server: /^[\w-]+$/ },
    reason: "that is no cluster's URL",
    help: 'To choose a cluster by its name, write name in place of server.',
  },
  {
    field: 'name',
    wrong: { name: /^https:\/\/kubernetes\.default\.svc$/ },
    reason: "that is a cluster's URL, and not its name",
    help: 'Write server in place of name.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /["']/ },
    reason: 'it holds a quotation mark',
    help: 'Remove the inner quotation marks.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /^[^<]*>|\S +\S+:\/\/|^https?:\/[^/]|^https?:\/\/[\w.-]+:(?![^/]*@)[a-z]/i },
    reason: 'it is no URL',
    help: 'Remove the stray characters, and check the slashes.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /^git@[\w.-]+\/[^:]*$/ },
    reason: 'it lacks the colon after the host',
    help: 'Write git@HOST:OWNER/NAME.git.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /^(https:\/\/github\.com\/|git@github\.com:)([^/]+\/?$|[^/]+\/[^/]+\/(tree|blob)\/)/ },
    reason: 'it is no repository on GitHub',
    help: 'Write the owner and the name, and no more.',
  },
  {
    field: 'repoURL',
    wrong: { chart: /^$/, repoURL: /^(ghcr\.io|quay\.io|(registry-1\.)?docker\.io|public\.ecr\.aws)\// },
    reason: 'without a chart it is taken for a Git repository, and it names a registry',
    help: 'Name the chart, or put oci:// before the address.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /^(github|gitlab)\.com\// },
    reason: 'it has no scheme',
    help: 'Put https:// before it.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /^https?:\/\/(localhost|127\.0\.0\.1)\b/ },
    reason: "to Argo CD's repo server, that address is its own pod",
    help: 'Write an address that the cluster can reach.',
  },
  {
    field: 'repoURL',
    wrong: { chart: /./, repoURL: /^[a-z][a-z-]*$/ },
    reason: 'it is a name that only helm repo add knows',
    help: 'Write the URL of the Helm repository.',
  },
  {
    field: 'targetRevision',
    wrong: { targetRevision: /:\/\// },
    reason: 'it is a URL',
    help: 'Write a branch, a tag, a commit or a version.',
  },
  {
    field: 'chart',
    wrong: { chart: /./, repoURL: /^git@|^ssh:|\.git\/?$|^https:\/\/github\.com\/[^/]+\/[^/]+\/?$/ },
    reason: 'it is looked up in a Helm repository, and repoURL names a Git one',
    help: "Write the chart's folder as path in place of chart, or the URL of the Helm repository.",
  },
  {
    field: 'path',
    wrong: { path: /./, chart: /^$/, repoURL: /^https:\/\/([\w-]+\.github\.io|(charts|helm)\.[\w.-]+)(\/[\w-]*)?\/?$/ },
    reason: 'it is looked up in a Git repository, and repoURL names a Helm one',
    help: 'Write chart in place of path.',
  },
  {
    field: 'repoURL',
    wrong: { repoURL: /[/:](YOUR_|[Yy]our[-_]?(user(name)?|org(anization)?|repo|name)\b)/ },
    reason: 'it holds a placeholder',
    help: 'Write the address of the repository.',
  },
  {
    field: 'targetRevision',
    wrong: { chart: /./, repoURL: /^https?:/, targetRevision: /^[a-z]{2,}$/i },
    reason: 'a Helm repository has versions, and no branches',
    help: 'Write a version, or a range such as 1.*.',
  },
];

/** The change gives an Application a project, cluster, repository, chart or revision that cannot exist. */
export function* malformedNames({ changes }: FleetDiff): Iterable<Match> {
  for (const { before, after } of changes) {
    if (!after) continue;
    const olds = before ? flawsIn(before) : [];
    for (const { shape, path, text, flaw } of flawsIn(after)) {
      if (olds.some((each) => each.shape === shape && each.text === text)) continue;
      const field = shape.field === 'name' ? 'destination' : shape.field;
      yield {
        place: placeOf(after.origin, ...path),
        identity: [named(ownerOf(after)), field],
        message: `The ${field} of ${ownerOf(after)} leads nowhere: ${shape.reason}. Argo CD will not sync it.`,
        help: shape.help,
        applications: [after],
        premises: ['values'],
        field: { path, value: flaw },
      };
    }
  }
}

/** At most one for each map of the spec: the first may explain the rest. */
function flawsIn({ value }: Application): { shape: Shape; path: KeyPath; text: string; flaw: string }[] {
  return [['spec'], ['spec', 'destination'], ...sourcesOf(value).map(({ path }) => path)].flatMap((map) => {
    const textAt = (key: string) => stringAt(value, ...map, key);
    const isWrong = ([key, pattern]: [string, RegExp]) =>
      pattern.test(textAt(key)) && !isUnsettled(textAt(key)) && !textAt(key).includes('{{');
    const shape = shapes.find(({ wrong }) => Object.entries(wrong).every(isWrong));
    if (!shape) return [];
    const text = Object.keys(shape.wrong).map(textAt).join(' ');
    return {
      shape,
      path: [...map, shape.field],
      text,
      flaw: shape.wrong[shape.field]?.exec(textAt(shape.field))?.[0] ?? '',
    };
  });
}
