import { compareVersions } from '../../text.ts';
import type { Tool } from '../run/tools.ts';

/** The first Argo CD that runs Helm 4. */
const movedToHelm4 = '3.5';

export function majorOf({ version }: Tool): number | undefined {
  return Number(version.match(/^v?(\d+)\.\d/)?.[1]) || undefined;
}

/**
 * What a report must say when charts were rendered by another major version of Helm than Argo CD's. Without the
 * `argocdVersion` setting that is taken to be Helm 3.
 */
export function helmNotes(used: number | undefined, argocdVersion: string | undefined): string[] {
  const wanted = argocdVersion && compareVersions(argocdVersion, movedToHelm4) >= 0 ? 4 : 3;
  if (used === undefined || used === wanted) return [];
  const [theirs, remedy] = argocdVersion
    ? [`Argo CD ${argocdVersion}`, '']
    : [`Argo CD before ${movedToHelm4}`, `, or set argocdVersion in the settings if you run ${movedToHelm4} or later`];
  return [
    `Charts were rendered with Helm ${used}, but ${theirs} runs Helm ${wanted}. The two treat null values differently, so a chart may pass here and fail there, or the reverse. Put Helm ${wanted} on PATH${remedy}.`,
  ];
}
