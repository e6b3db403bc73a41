import { posix } from 'node:path';
import { oneOf, trimEnd } from '../text.ts';
import { type Family, opaque } from './define.ts';

function clean(path: string): string {
  return trimEnd(posix.normalize(path), oneOf('/')) || '/';
}

function extension(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot) : '';
}

const portable = {
  base: opaque(['string'], (path) => (path === '' ? '.' : posix.basename(path) || '/')),
  dir: opaque(['string'], (path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
  clean: opaque(['string'], clean),
  ext: opaque(['string'], extension),
  isAbs: opaque(['string'], (path) => path.startsWith('/')),
};

/** The controller runs on Linux, where the `os` forms are the same. */
export const paths: Family = {
  ...portable,
  osBase: portable.base,
  osDir: portable.dir,
  osClean: portable.clean,
  osExt: portable.ext,
  osIsAbs: portable.isAbs,
};
