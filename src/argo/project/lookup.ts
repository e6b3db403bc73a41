import { posix } from 'node:path';
import { append } from '../../lists.ts';
import { Memo } from '../../memo.ts';
import { isWithin } from '../../repo/repo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import type { Located } from '../../yaml/origin.ts';
import { type JsonObject, sameValue, stringAt } from '../../yaml/value.ts';
import type { ArgocdCm } from '../cm/argocd-cm.ts';
import { areOtherEnvironments, environmentsOf } from '../environments.ts';
import { type Project, readProject } from './project.ts';
import { type Registration, unlessPlaceholder } from './registry.ts';

/** An Application or an AppProject, and where it lives. */
interface Placed extends Located {
  name: string;
  /** May be empty, when it is given as the object is applied. */
  namespace: string;
  host: string;
  argocd: string;
  root: { path: string; kind: 'file' | 'directory' | 'kustomization' | 'chart' };
}

/** What the repository knows of the project that an Application names. */
export interface ProjectLookup<Definition extends Placed> {
  /** `default` when it names none. */
  name: string;
  /** The project that applies, or all that may: a finding must then hold under each. Empty when it is not in Git. */
  candidates: readonly Project<Definition>[];
  /** They lie far from the Application, and count only because the repository has no other of that name. */
  isDistant?: boolean;
  /** It has that name, but stands in a namespace where Argo CD does not look for projects. */
  misplaced?: Definition;
}

interface Input<Definition> {
  definitions: readonly Definition[];
  applications: readonly Placed[];
  registrations: readonly Registration[];
  /** The namespaces that an Argo CD is seen to be installed in. */
  homes: readonly string[];
}

export const usualHomes = ['argocd', 'openshift-gitops'];

function projectNameOf(application: JsonObject): string {
  return stringAt(application, 'spec', 'project') || 'default';
}

/** Decides which AppProject each Application is under. */
export class ProjectFinder<Definition extends Placed> {
  private readonly byName = new Map<string, Definition[]>();
  /** Each Argo CD with the names of the projects that its Applications use. */
  private readonly used: ReadonlySet<string>;
  private readonly homes: ReadonlySet<string>;
  private readonly lookups = new Memo<ProjectLookup<Definition>>();
  private readonly projects = new Memo<Project<Definition>>();

  constructor(private readonly input: Input<Definition>) {
    for (const definition of input.definitions) append(this.byName, definition.name, definition);
    this.used = new Set(input.applications.map(({ argocd, value }) => `${argocd}\n${projectNameOf(value)}`));
    this.homes = new Set([...usualHomes, ...input.homes]);
  }

  find(application: Placed, cms: readonly ArgocdCm[]): ProjectLookup<Definition> {
    const { argocd, root, namespace, value } = application;
    const name = projectNameOf(value);
    return this.lookups.get(cms, [argocd, root.path, namespace, name].join('\n'), () => {
      const named = hasUnknown(name) ? [] : this.inReach(application, name);
      const distant = named.length > 0 ? [] : this.onlyOne(application, name);
      const { found, misplaced } = this.byNamespace([...named, ...distant], namespace);
      const isDistant = distant.length > 0;
      return {
        name,
        misplaced: isDistant ? undefined : misplaced,
        isDistant,
        candidates: found.flatMap((each) => cms.map((cm) => this.read(each, cm))),
      };
    });
  }

  /**
   * Those of the object's own Argo CD. Failing that, those of a root beside it that has no Application under them, as
   * `argocd/projects` is for `argocd/apps`. A project further away may be another environment's, or a leftover.
   */
  private inReach({ argocd, host, root }: Placed, name: string): Definition[] {
    const named = this.byName.get(name) ?? [];
    const own = named.filter((each) => each.argocd === argocd);
    if (own.length > 0) return own;
    const beside = named.filter((each) => each.host === host && isWithin(root.path, folderAbove(each.root)));
    return beside.some((each) => this.used.has(`${each.argocd}\n${name}`)) ? [] : beside;
  }

  /** Every Argo CD has a project `default` of its own. */
  private onlyOne({ host, root }: Placed, name: string): Definition[] {
    const [first, ...others] = this.byName.get(name) ?? [];
    const isOnly =
      name !== 'default' && first?.host === host && others.every(({ value }) => sameValue(value, first.value));
    return isOnly && !areOtherEnvironments(environmentsOf(root), environmentsOf(first.root)) ? [first] : [];
  }

  /** Projects live in Argo CD's namespace, and one cluster can have several of those. */
  private byNamespace(
    named: readonly Definition[],
    namespace: string,
  ): { found: Definition[]; misplaced?: Definition } {
    const beside = named.filter((each) => !inOtherNamespaces(each, { namespace }));
    if (beside.length > 0 || named.length === 0) return { found: beside };
    const { definitions, applications } = this.input;
    const livesIn = (objects: readonly Placed[], wanted: string) => objects.some((each) => each.namespace === wanted);
    if (!this.homes.has(namespace)) return { found: livesIn(definitions, namespace) ? [] : [...named] };
    const isMisplaced = (each: Definition) => !this.homes.has(each.namespace) && !livesIn(applications, each.namespace);
    return { found: [], misplaced: named.every(isMisplaced) && named[0]?.name !== 'default' ? named[0] : undefined };
  }

  private read(definition: Definition, cm: ArgocdCm): Project<Definition> {
    const global = (name: string) => {
      const [only, other] = this.inReach(definition, name);
      return other ? undefined : only;
    };
    const key = String(this.input.definitions.indexOf(definition));
    return this.projects.get(cm, key, () => readProject(definition, cm, this.input.registrations, global));
  }
}

/** Both namespaces are known, and they differ. */
export function inOtherNamespaces(a: { namespace: string }, b: { namespace: string }): boolean {
  const isKnown = ({ namespace }: typeof a) => namespace !== '' && !hasUnknown(unlessPlaceholder(namespace));
  return a.namespace !== b.namespace && isKnown(a) && isKnown(b);
}

/** A chart's root is named by its values file. */
function folderAbove({ kind, path }: Placed['root']): string {
  return posix.dirname(kind === 'file' || kind === 'chart' ? posix.dirname(path) : path);
}
