import { syncOptionsPath } from '../argo/application.ts';
import { ignoreRulesPath } from '../fixes/edits.ts';
import type { ArgoObject, Fleet, PlannedApplication } from '../fleet/model.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { type Located, placeOf } from '../yaml/origin.ts';

/** Finds the Applications that share a file: those that read it, are written in it, or are judged by it. */
export class FileSharers {
  private readers: Map<string, PlannedApplication[]> | undefined;
  private readonly known = new Map<string, readonly PlannedApplication[]>();

  constructor(private readonly fleet: Fleet) {}

  of(file: string): readonly PlannedApplication[] {
    return once(this.known, file, () => {
      const { declared, settingsOrigin, installations, projects } = this.fleet;
      const isThere = ({ origin }: Pick<Located, 'origin'>) => placeOf(origin).file === file;
      if (settingsOrigin && isThere({ origin: settingsOrigin })) return declared;
      const cms = installations
        .filter(({ cm, documents }) => [...documents, ...cm.entries.values()].some(isThere))
        .map(({ cm }) => cm);
      const holders = new Set<object>([
        ...this.readersOf(file),
        ...this.fleet.roots.filter(({ reads }) => reads.includes(file)),
      ]);
      // Finding an object's file is slow, so it is done only below a root or a parent that reads this file.
      const isBelow = ({ parent, root }: ArgoObject): boolean =>
        parent ? holders.has(parent) || isBelow(parent) : holders.has(root);
      const named = new Set(projects.filter((each) => isBelow(each) && isThere(each)).map(({ name }) => name));
      return declared.filter(
        (each) =>
          holders.has(each) ||
          named.has(each.project.name) ||
          (cms.length > 0 && each.cms.some((cm) => cms.includes(cm))) ||
          (isBelow(each) && filesWriting(each).includes(file)),
      );
    });
  }

  private readersOf(file: string): readonly PlannedApplication[] {
    if (!this.readers) {
      this.readers = new Map();
      for (const application of this.fleet.applications)
        for (const { reads } of application.sources) for (const path of reads) append(this.readers, path, application);
    }
    return this.readers.get(file) ?? [];
  }
}

const filesByObject = new WeakMap<ArgoObject, readonly string[]>();

/** The files in which the Application, or its set, has the fields that findings usually point at. */
export function filesWriting(application: PlannedApplication): readonly string[] {
  const written = application.set ?? application;
  const prefix = application.set ? ['spec', 'template'] : [];
  return once(filesByObject, written, () => {
    const paths = [
      ['metadata', 'name'],
      ['spec', 'destination', 'namespace'],
      ['spec', 'source'],
      ['spec', 'sources'],
      ignoreRulesPath,
      syncOptionsPath,
    ];
    return [...new Set(paths.map((path) => placeOf(written.origin, ...prefix, ...path).file))];
  });
}
