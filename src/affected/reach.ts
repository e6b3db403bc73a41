import { posix } from 'node:path';
import { syncOptionsPath } from '../argo/application.ts';
import { ignoreRulesPath } from '../fixes/edits.ts';
import { type Application, type Fleet, isSkipped } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';

/** Gathers the names of the skipped Applications that have to be rendered after all. */
export class Reach {
  readonly names = new Set<string>();
  private readonly skipped: readonly Application[];
  private readonly asked = new Set<string>();

  constructor(fleets: readonly Fleet[]) {
    this.skipped = fleets.flatMap(({ applications }) => applications.filter(isSkipped));
  }

  add(application: Application | undefined): void {
    if (application && isSkipped(application)) this.names.add(application.name);
  }

  /** `key` stands for the test, which is run once. */
  where(key: readonly string[], test: (other: Application) => boolean): void {
    const question = key.join('\0');
    if (this.asked.has(question)) return;
    this.asked.add(question);
    for (const other of this.skipped) if (!this.names.has(other.name) && test(other)) this.names.add(other.name);
  }

  /** Those whose input may mention all of the words. Without words, all. */
  anywhere(...words: RegExp[]): void {
    this.where(['anywhere', ...words.map(String)], (other) => this.mayMention(other, words));
  }

  /** The same on one cluster. Autoscalers reach from any loose file to any other, whichever Argo CD it is for. */
  onCluster({ argocd, cluster, root }: Application, ...words: RegExp[]): void {
    const isNear = (other: Application) =>
      other.cluster === cluster &&
      (other.argocd === argocd ||
        other.root.path === root.path ||
        (other.root.kind === 'file' && root.kind === 'file'));
    this.where(
      ['cluster', argocd, cluster, ...words.map(String)],
      (other) => isNear(other) && this.mayMention(other, words),
    );
  }

  reading(file: string): void {
    this.where(['reading', file], ({ sources }) => sources.some(({ reads }) => reads.includes(file)));
  }

  readingFrom(folder: string): void {
    this.where(['folder', folder], ({ sources }) =>
      sources.some(({ reads }) => reads.some((path) => posix.dirname(path) === folder)),
    );
  }

  writtenIn(file: string): void {
    this.where(['written', file], (other) => filesWriting(other).includes(file));
  }

  /** Those that may have lines of their manifest in common with it: by a set, a base or a chart's loop. */
  writtenWith(application: Application): void {
    for (const file of filesWriting(application)) this.writtenIn(file);
  }

  private mayMention({ sources }: Application, words: readonly RegExp[]): boolean {
    return words.every((word) => sources.some(({ skipped: plan }) => plan && (plan.fetches || plan.mentions(word))));
  }
}

const filesByApplication = new WeakMap<Application, readonly string[]>();

/** The files that hold those lines of its manifest which findings about its resources point at. */
export function filesWriting(application: Application): readonly string[] {
  const { origin, sources } = application;
  return once(filesByApplication, application, () => {
    const own = [['spec', 'destination', 'namespace'], ignoreRulesPath, syncOptionsPath].map((path) =>
      placeOf(origin, ...path),
    );
    return [...new Set([...own, ...sources.map((source) => placeOf(source.origin))].map(({ file }) => file))];
  });
}
