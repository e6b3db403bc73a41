import type { PlannedApplication } from '../fleet/model.ts';
import type { ResourceId } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { InputSearch, runsTemplates } from '../render/mentions.ts';
import type { RenderPlan } from '../render/plan.ts';

/** Tells from its inputs alone whether an Application may have something. A needless yes costs only a render. */
export type Candidacy = (application: PlannedApplication) => boolean;

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** A line break within inline values is written `\n`. */
function wholeWord(text: string): string {
  return `(?:(?<![\\w./-])|(?<=\\\\n))${escaped(text)}(?![\\w./-])`;
}

function anySource(test: (plan: RenderPlan) => boolean): Candidacy {
  return ({ sources }) => sources.some(({ plan }) => test(plan));
}

/** The inputs at hand have one of these texts, if only as part of a word. */
export function spellsOut(...texts: readonly string[]): Candidacy {
  const search = new InputSearch(new RegExp(texts.map(escaped).join('|'), 'i'));
  return anySource((plan) => search.finds(plan));
}

/** The same, or it downloads a part, which may have anything. */
export function mayMention(...texts: readonly string[]): Candidacy {
  const isSpelt = spellsOut(...texts);
  return (application) => application.sources.some(({ plan }) => plan.fetches) || isSpelt(application);
}

const kindSearches = new Map<string, InputSearch>();

/** A kind is written out, or made by one of Kustomize's generators. */
export function mayHoldKind(...kinds: readonly string[]): Candidacy {
  const names = kinds.map((kind) => `(?<![\\w.])${escaped(kind)}\\b|${escaped(kind.slice(1))}Generator`).join('|');
  const search = once(kindSearches, names, () => new InputSearch(new RegExp(names)));
  return anySource((plan) => plan.fetches || search.finds(plan));
}

/** It has a kind that is `word` in some case, or its plural, and is not `usual`. */
export function respellsKind(word: string, usual: string): Candidacy {
  const pattern = new RegExp(`\\bkind["']?: *["']?(${escaped(word)}s?)\\b`, 'gi');
  const search = new InputSearch({ test: (text) => [...text.matchAll(pattern)].some(([, kind]) => kind !== usual) });
  return anySource((plan) => search.finds(plan));
}

const renames = new InputSearch(/\bname(Prefix|Suffix)\b|(Prefix|Suffix)Transformer|^(replacements|vars):/m);

/** The name is written out, or may be put together. */
export function mayName(name: string): Candidacy {
  const search = new InputSearch(new RegExp(escaped(name)));
  return anySource((plan) => plan.fetches || runsTemplates(plan) || renames.finds(plan) || search.finds(plan));
}

/** One of these is all of a value in the inputs at hand. A dash stands for a dot too. */
export function spellsOutName(names: readonly string[]): Candidacy {
  const search = new InputSearch(
    new RegExp(
      `[:-] +["']?(${names.map((name) => escaped(name).replaceAll('-', '[-.]')).join('|')})["']?\\s*($|[,}#])`,
      'm',
    ),
  );
  return anySource((plan) => search.finds(plan));
}

const movesNamespaces = new InputSearch(/metadata[./]namespace/);
const joinsNamespaces = new InputSearch(/\bnamespace:[^\n]*(\}\}[\w-]|[\w-]\{\{|\bprintf\b)/);

/**
 * The namespace is its destination, follows a namespace key in its inputs, or stands as a whole word in those of a chart.
 * A part that is downloaded is taken to keep to those, unless there is no destination namespace.
 */
export function mayReach(namespace: string): Candidacy {
  const word = wholeWord(namespace);
  const [anywhere, afterKey] = [word, `[Nn]amespace\\\\?["']?:\\s*(&\\w+ )?\\\\?["']?${word}`].map(
    (source) => new InputSearch(new RegExp(source)),
  ) as [InputSearch, InputSearch];
  return ({ name, sources }) =>
    sources.some(({ plan }) => {
      const { destinationNamespace } = plan.request.application;
      if (destinationNamespace === namespace || (plan.fetches && destinationNamespace === '')) return true;
      if (!runsTemplates(plan)) return anywhere.finds(plan) && (afterKey.finds(plan) || movesNamespaces.finds(plan));
      return name === namespace || anywhere.finds(plan) || joinsNamespaces.finds(plan);
    });
}

export function both(first: Candidacy, second: Candidacy): Candidacy {
  return (application) => first(application) && second(application);
}

export function either(first: Candidacy, second: Candidacy): Candidacy {
  return (application) => first(application) || second(application);
}

export function mayHold({ kind, namespace, name }: ResourceId): Candidacy {
  return both(mayHoldKind(kind), namespace === '' ? mayName(name) : mayReach(namespace));
}

/** It may have a CRD or an APIService for the group. */
export function mayServe(group: string): Candidacy {
  return both(mayHoldKind('CustomResourceDefinition', 'APIService'), mayMention(group));
}
