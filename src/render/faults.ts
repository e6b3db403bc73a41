import { hasUnknown } from '../template/unknown.ts';
import type { FileDocument } from '../yaml/documents.ts';
import { type Place, placeOf } from '../yaml/origin.ts';
import type { KeyPath } from '../yaml/value.ts';
import type { Build, Fault, PerSource, Tree } from './model.ts';

export function inSource(...path: KeyPath): PerSource<Place> {
  return (source) => placeOf(source, ...path);
}

export function failed(faults: readonly Fault[], reads: Iterable<string> = []): Build {
  return { manifests: () => [], faults, reads: [...reads] };
}

export function unchecked(message: string, help: string, place: PerSource<Place>): Fault {
  return { kind: 'unchecked', message, help, place };
}

export function tooLarge(message: string, place: PerSource<Place>): Fault {
  return { kind: 'limit', message: `${message}, so it was not checked.`, help: 'Make it smaller, or split it.', place };
}

export function dependsOnUnknown(subject: string, place: PerSource<Place>): Fault {
  return unchecked(
    `${subject} depends on a value that is not in the repository.`,
    'If the value comes from a cluster, list your clusters under `clusters` in .argo-lookout.yaml.',
    place,
  );
}

/** A fault in files from elsewhere is never a finding, unless it is a limit. */
export function within(tree: Tree, fault: Fault): Fault {
  if (!tree.entry) return fault;
  return { ...fault, kind: fault.kind === 'limit' ? 'limit' : 'unchecked', place: tree.entry };
}

export function syntaxFault(error: NonNullable<FileDocument['error']>): Fault {
  if (error.limit) return tooLarge(`${error.place.file}: ${error.message}`, () => error.place);
  const message = `${error.place.file} is not valid YAML: ${error.message}.`;
  return { kind: 'syntax', message, help: 'Correct the YAML at this line.', place: () => error.place };
}

/** Why `path` is not the file or directory that is wanted; undefined when it is. */
export function pathFault(
  tree: Tree,
  path: string,
  wanted: 'file' | 'directory',
  place: PerSource<Place>,
): Fault | undefined {
  if (hasUnknown(path)) return dependsOnUnknown(`The path ${path}`, place);
  const found = tree.repo.kind(path);
  if (found === wanted) return undefined;
  if (found === 'submodule') {
    const help = 'Check out submodules first (`submodules: true` in actions/checkout).';
    return within(tree, unchecked(`${path} is in a submodule that is not checked out.`, help, place));
  }
  if (found === 'outside') {
    const message = `${path} leads outside the repository or into .git, so it is not read.`;
    // Argo CD's own machine may have a file there.
    const kind = path.startsWith('/') ? 'unchecked' : 'error';
    return within(tree, { kind, message, help: 'Use a relative path within the repository.', place });
  }
  const where = tree.entry ? ' in what was fetched' : '';
  const message = found === 'missing' ? `${path} does not exist${where}.` : `${path} is a ${found}, not a ${wanted}.`;
  return within(tree, { kind: 'missing', message, help: 'Correct the path, or commit what is missing.', place });
}

const maxMessage = 300;

/** One short line of a tool's message. Tools quote whole objects and values, which may be secret, so those are cut. */
export function brief(message: string): string {
  const line = (message.trim().split('\n', 1)[0] ?? '')
    .slice(0, 4 * maxMessage)
    .replace(/^error: /i, '')
    .replace(/(\/\/)[^/@\s]*@/g, '$1')
    .replace(
      /(map\[|&?\{["{]|\[patch: |\[\{|\[apiVersion|literal sources? |with config: `|invalid UTF-8|invalid utf8).*/,
      '…',
    )
    .replace(/(node contents:|out of bounds for value|can't iterate over|unknown anchor|parsing time) .*/, '$1 …')
    .replace(/(!!\w+) `[^`]*`/g, '$1');
  return line.length > maxMessage ? `${line.slice(0, maxMessage)}…` : line.replace(/[.:\s]$/, '');
}
