import { destinationOf } from '../argo/application.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { PlannedApplication } from '../fleet/model.ts';
import { scopeOf } from '../kube/kinds.ts';
import type { ResourceId } from '../kube/resource.ts';
import { append, groupBy, intersection, union } from '../lists.ts';
import { once } from '../memo.ts';
import { fieldsTextOf, namesRemote, runsTemplates, textsOf } from '../render/mentions.ts';
import type { RenderPlan } from '../render/plan.ts';

type Applications = ReadonlySet<PlannedApplication>;

/** Applications whose sources have the same fields and files. */
interface Alike {
  plan: RenderPlan;
  applications: PlannedApplication[];
}

/**
 * Searches the text of sources, without rendering them, for the Applications that may deploy something. It errs towards
 * including one, which only costs a render. A remote part has no text to search, so it may hold any kind and any name.
 */
export class Candidates {
  private readonly alike: readonly Alike[];
  /** From each distinct input text to the Applications that are rendered from it. */
  private readonly texts = new Map<string, Alike[]>();
  private readonly byDestination = new Map<string, PlannedApplication[]>();
  private readonly answers = new Map<string, Applications>();

  constructor(private readonly applications: readonly PlannedApplication[]) {
    const byFiles = new Map<readonly string[], Map<string, Alike>>();
    for (const application of applications) {
      append(this.byDestination, destinationOf(application.value).namespace, application);
      for (const { plan } of application.sources) {
        const byFields = once(byFiles, plan.reads, () => new Map());
        once(byFields, fieldsTextOf(plan), () => ({ plan, applications: [] })).applications.push(application);
      }
    }
    this.alike = [...byFiles.values()].flatMap((byFields) => [...byFields.values()]);
    for (const each of this.alike)
      for (const text of [fieldsTextOf(each.plan), ...textsOf(each.plan).map((file) => file.text)])
        append(this.texts, text, each);
  }

  /** Applications whose local inputs contain the text, in any case, even inside a word. */
  spelling(text: string): Applications {
    return this.matching(new RegExp(escaped(text), 'i'));
  }

  /** Like `spelling`, plus every Application that downloads a part. */
  mentioning(text: string): Applications {
    return this.known(`mentions ${text}`, () => union(this.spelling(text), this.downloading));
  }

  /**
   * Applications that may deploy one of the kinds: it is written out, made by a Kustomize generator, or may be
   * downloaded.
   */
  holdingKind(...kinds: readonly string[]): Applications {
    const names = kinds.map((kind) => `(?<![\\w.])${escaped(kind)}\\b|${escaped(kind.slice(1))}Generator`);
    return this.known(`holds ${kinds}`, () => union(this.matching(new RegExp(names.join('|'))), this.downloading));
  }

  /** Applications whose local inputs have a key that starts with the word, in any case, and whose value is a map. */
  openingMap(word: string): Applications {
    return this.matching(new RegExp(`\\b${escaped(word)}\\w*\\\\?["']?: *(#.*)?($|\\{|\\\\n)`, 'im'));
  }

  /** Applications whose local inputs have a `kind:` field with exactly this value. */
  spellingKind(kind: string): Applications {
    return this.matching(new RegExp(`\\bkind["']?: *["']?${escaped(kind)}\\b`));
  }

  /** Applications with a `kind:` that is `word` or its plural, in any case, other than the spelling `usual`. */
  respellingKind(word: string, usual: string): Applications {
    const pattern = new RegExp(`\\bkind["']?: *["']?(${escaped(word)}s?)\\b`, 'gi');
    return this.withText(`respells ${word} ${usual}`, (text) =>
      [...text.matchAll(pattern)].some(([, kind]) => kind !== usual),
    );
  }

  /** Applications that may deploy an object of this name: it is written out, or a prefix or template may build it. */
  naming(name: string): Applications {
    const renaming = this.matching(/\bname(Prefix|Suffix)\b|(Prefix|Suffix)Transformer|^(replacements|vars):/m);
    return this.known(`names ${name}`, () =>
      union(
        this.withText(`has ${name}`, (text) => text.includes(name)),
        renaming,
        this.templating,
        this.downloading,
      ),
    );
  }

  /** Applications in whose inputs one of the names is a whole YAML value. A dash in a name also matches a dot. */
  spellingName(names: readonly string[]): Applications {
    const any = names.map((name) => escaped(name).replaceAll('-', '[-.]')).join('|');
    // A source's own fields are JSON, in which the text of inline values has its quotes and line breaks escaped.
    return this.matching(new RegExp(`([:-] +|":)\\\\?["']?(${any})\\\\?["']?\\s*($|[,}#]|\\\\n)`, 'm'));
  }

  /**
   * Applications that may deploy into the namespace: it is their destination, follows a namespace key in their inputs,
   * or is a whole word in a chart's. A remote part is assumed to stay in those namespaces, unless the destination has
   * none.
   */
  reaching(namespace: string): Applications {
    return this.known(`reaches ${namespace}`, () => {
      // A line break within inline values is written `\n`.
      const word = `(?:(?<![\\w./-])|(?<=\\\\n))${escaped(namespace)}(?![\\w./-])`;
      const spelt = [...this.texts.keys()].filter((text) => text.includes(namespace));
      const having = (pattern: RegExp) => this.renderedFrom(spelt.filter((text) => pattern.test(text)));
      const placesFreely = this.known('places', () => union(this.templating, this.matching(/metadata[./]namespace/)));
      return union(
        this.byDestination.get(namespace) ?? [],
        having(new RegExp(`[Nn]amespace\\\\?["']?:\\s*(&\\w+ )?\\\\?["']?${word}`)),
        intersection(having(new RegExp(word)), placesFreely),
        this.namedAfterRelease.get(namespace) ?? [],
        this.reachingAny,
      );
    });
  }

  /** Applications that may name a Service of the namespace by its host name, which a chart may put together. */
  reachingByHost(namespace: string): Applications {
    return union(
      this.spelling(`.${namespace}.svc`),
      this.spelling(`.${namespace}:`),
      intersection(this.spelling('}}.svc'), this.spelling(namespace)),
    );
  }

  /** Applications that may have the host name. A chart may put it together from its first label and a domain. */
  namingHost(host: string): Applications {
    const [label = ''] = /^\d/.test(host) ? [host] : host.split('.');
    return union(
      this.mentioning(label),
      this.applications.filter(({ name }) => name.includes(label)),
    );
  }

  holding({ kind, namespace, name }: ResourceId): Applications {
    return intersection(this.holdingKind(kind), namespace === '' ? this.naming(name) : this.reaching(namespace));
  }

  /** Applications that may deploy a CRD or an APIService for the group. */
  serving(group: string): Applications {
    const defines = /\bkind["']?: *["']?(CustomResourceDefinition|APIService)\b/;
    // A CRD is named after its plural and its group, and an APIService after its version and its group.
    const named = new RegExp(`\\bname["']?: *["']?[\\w-]+\\.${escaped(group)}(?![\\w.-])`);
    const inCharts = intersection(intersection(this.templating, this.matching(defines)), this.spelling(group));
    return union(
      this.withText(`defines ${group}`, (text) => text.includes(group) && named.test(text) && defines.test(text)),
      inCharts,
      this.downloading,
    );
  }

  /** Applications that may create the namespace. A remote part counts only if its Application names the namespace. */
  makingNamespace(name: string, kinds: readonly string[]): Applications {
    const remote = this.withPlan('remote', (plan) => namesRemote(plan, /./));
    const local = [...intersection(this.holdingKind(...kinds), this.naming(name))].filter(
      (each) => !this.downloading.has(each),
    );
    return union(local, intersection(remote, union(this.reaching(name), this.spelling(name))));
  }

  /** Applications with an ignore rule for this kind, in any spelling, unless the rule names a well-known kind. */
  ignoringKind(kind: string): Applications {
    const isLike = (rule: IgnoreRule) =>
      rule.kind.toLowerCase().startsWith(kind.toLowerCase()) && scopeOf(rule.group, rule.kind) === undefined;
    return this.known(
      `ignores ${kind}`,
      () => new Set(this.applications.filter(({ ignoreRules }) => ignoreRules.some(isLike))),
    );
  }

  private get downloading(): Applications {
    return this.withPlan('downloads', ({ fetches }) => fetches);
  }

  private get templating(): Applications {
    return this.withPlan('templates', runsTemplates);
  }

  /**
   * Applications that may deploy into any namespace: a template builds its name, or a remote part has no destination
   * namespace.
   */
  private get reachingAny(): Applications {
    const joins = /\bnamespace:[^\n]*(\}\}[\w-]|[\w-]\{\{|\bprintf\b)/;
    return this.known('reaches any', () =>
      union(
        intersection(this.templating, this.matching(joins)),
        intersection(this.downloading, new Set(this.byDestination.get(''))),
      ),
    );
  }

  /** By name, the Applications whose chart uses the release name, and so their own, as a namespace. */
  private get namedAfterRelease(): ReadonlyMap<string, PlannedApplication[]> {
    const applications = this.matching(/\bnamespace:[^\n]*\.Release\.Name\b|ARGOCD_APP_NAME\b/);
    return once(
      byNames,
      applications,
      () => new Map(groupBy(applications, ({ name }) => name).map((group) => [group[0].name, group])),
    );
  }

  private matching(pattern: RegExp): Applications {
    return this.withText(String(pattern), (text) => pattern.test(text));
  }

  private withText(key: string, test: (text: string) => boolean): Applications {
    return this.known(key, () => this.renderedFrom([...this.texts.keys()].filter(test)));
  }

  private withPlan(key: string, test: (plan: RenderPlan) => boolean): Applications {
    return this.known(
      key,
      () => new Set(this.alike.flatMap(({ plan, applications }) => (test(plan) ? applications : []))),
    );
  }

  private renderedFrom(texts: readonly string[]): Applications {
    const alike = new Set(texts.flatMap((text) => this.texts.get(text) ?? []));
    return new Set([...alike].flatMap(({ applications }) => applications));
  }

  private known(key: string, find: () => Applications): Applications {
    return once(this.answers, key, find);
  }
}

const byNames = new WeakMap<Applications, Map<string, PlannedApplication[]>>();

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
