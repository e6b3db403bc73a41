import { posix } from 'node:path';
import { telltaleKey } from '../../argo/cm/chart-values.ts';
import { cmPiecesIn } from '../../argo/cm/documents.ts';
import { argocdCmName, type CmPiece, isConfigMap, isOperatorResource, paramsCm } from '../../argo/cm/layer.ts';
import { once } from '../../memo.ts';
import { holdsChart } from '../../render/index.ts';
import { ancestorsOf, type Repo } from '../../repo/repo.ts';
import { compareVersions } from '../../text.ts';
import { type Manifest, manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { at, type JsonObject, listAt, stringsAt } from '../../yaml/value.ts';

const mayHoldSettings = /argocd-cm|\bconfigs["']?:|\bconfigs\.(cm|params)\.|\bkind["']?: *["']?ArgoCD\b/;

/** Finds the documents that contribute to an argocd-cm (pieces), once for each file and for each list of files. */
export class PieceFinder {
  private readonly byFile = new Map<string, { manifest: Manifest; pieces: CmPiece[] }[]>();
  private readonly byReads = new WeakMap<readonly string[], CmPiece[]>();

  constructor(
    private readonly repo: Repo,
    private readonly target = argocdCmName,
  ) {}

  /** The documents of a file that hold any. */
  inFile(path: string) {
    return once(this.byFile, path, () => this.read(path));
  }

  /** Leaves out Applications, whose values belong to what they deploy. A kustomization orders the files that it names. */
  inReads(reads: readonly string[]): CmPiece[] {
    return once(this.byReads, reads, () => this.gather(reads));
  }

  private gather(reads: readonly string[]): CmPiece[] {
    const documents = reads
      .flatMap((path) => this.inFile(path))
      .filter((it) => it.manifest.value.kind !== 'Application');
    const named = new Set(
      documents.flatMap(({ manifest, pieces }) =>
        pieces.map(({ document }) => document.value).filter((value) => value !== manifest.value),
      ),
    );
    return documents.flatMap((document) => (named.has(document.manifest.value) ? [] : document.pieces));
  }

  private read(path: string) {
    const file = /\.(ya?ml|json)$|Kustomization$/.test(path) ? this.repo.readable(path) : undefined;
    if (!file || !(mayHoldSettings.test(file.text) || telltaleKey.test(file.text))) return [];
    if (file.text.includes('{{') && this.isChartTemplate(path)) return [];
    const open = (name: string) => this.repo.readable(posix.join(posix.dirname(path), name));
    return readDocuments(file)
      .flatMap(manifestsIn)
      .map((manifest) => ({ manifest, pieces: cmPiecesIn(manifest, open, this.target) }))
      .filter(({ pieces }) => pieces.length > 0);
  }

  /** A template can parse as YAML, but its text is not what the cluster gets. */
  private isChartTemplate(path: string): boolean {
    return ancestorsOf(path).some(
      (directory) => posix.basename(directory) === 'templates' && holdsChart(this.repo, posix.dirname(directory)),
    );
  }
}

/** The settings that rendering and generation need before any argocd-cm has been built. */
export interface GlobalHints {
  /** Joins those of all installations, and is undefined when there is none. */
  buildOptions: string | undefined;
  buildOptionsPlace: (() => Place) | undefined;
  /** No installation tracks by label alone, as Argo CD 2 does by default. */
  tracksByAnnotation: boolean;
  newGlobbing: boolean;
  allowsOutsideLinks: boolean;
}

/** From a look at `files`. */
export function globalHints(repo: Repo, files: readonly string[], argocdVersion?: string): GlobalHints {
  const [settings = [], params = []] = [argocdCmName, paramsCm].map((target) => {
    const finder = new PieceFinder(repo, target);
    return files.flatMap((path) => finder.inFile(path)).flatMap(({ pieces }) => pieces);
  });
  const valuesOf = (pieces: CmPiece[], wanted: string) =>
    pieces
      .flatMap(({ changes }) => changes)
      .flatMap(({ key, value }) => (key === wanted && value ? [value.trim()] : []));
  const options = new Set(valuesOf(settings, 'kustomize.buildOptions'));
  const written = settings.flatMap(({ changes }) => changes).find(({ key }) => key === 'kustomize.buildOptions');
  // An operator runs many Argo CDs, and its default one is seldom in Git.
  const hasOperator = settings.some(({ document }) => isOperatorResource(document.value));
  const own = settings.find(({ document }) => !hasOperator || isConfigMap(document.value, argocdCmName));
  const origin = written?.origin ?? own?.document.origin;
  const methods = valuesOf(settings, 'application.resourceTrackingMethod');
  const isOld = argocdVersion !== undefined && compareVersions(argocdVersion, '3') < 0;
  return {
    buildOptions: settings.length > 0 ? [...options].join(' ') : undefined,
    buildOptionsPlace: origin && (() => placeOf(origin)),
    tracksByAnnotation: methods.length > 0 ? !methods.includes('label') : !isOld,
    allowsOutsideLinks: valuesOf(params, 'reposerver.allow.oob.symlinks').includes('true'),
    newGlobbing:
      valuesOf(params, 'applicationsetcontroller.enable.new.git.file.globbing').includes('true') ||
      settings.some(({ document }) => asksForNewGlobbing(document.value)),
  };
}

/** The operator's resource gives the ApplicationSet controller its flags and its environment. */
function asksForNewGlobbing(value: JsonObject): boolean {
  const controller = at(value, 'spec', 'applicationSet');
  const variable = 'ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_NEW_GIT_FILE_GLOBBING';
  return (
    stringsAt(controller, 'extraCommandArgs').some((flag) => /^--enable-new-git-file-globbing(=true)?$/.test(flag)) ||
    listAt(controller, 'env').some((each) => at(each, 'name') === variable && at(each, 'value') === 'true')
  );
}
