import { posix } from 'node:path';
import { matchDoublestar } from '../argo/glob.ts';
import type { Settings } from './settings.ts';

/** A path pattern of the settings: `*` stays within a folder, `**` crosses folders, and a folder covers its content. */
export function coversPath(pattern: string, path: string): boolean {
  const clean = posix.join('.', pattern).replace(/\/$/, '');
  return clean === '.' || matchDoublestar(clean, path) || matchDoublestar(`${clean}/**`, path);
}

export function isExcluded(settings: Settings, path: string): boolean {
  return settings.exclude.some((pattern) => coversPath(pattern, path));
}
