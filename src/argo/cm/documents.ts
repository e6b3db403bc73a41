import type { Manifest } from '../../yaml/documents.ts';
import { locatedSources } from '../application.ts';
import { sourcePieces, valuesPieces } from './chart-values.ts';
import { kustomizationPieces, type OpenFile } from './kustomization.ts';
import { argocdCmName, type CmPiece, configMapPiece, isConfigMap, isOperatorResource, operatorPiece } from './layer.ts';

/**
 * What one document says about argocd-cm, lowest precedence first; `mergePieces` turns that into entries. Without
 * `open`, the files that a kustomization names are left out.
 */
export function cmPiecesIn(manifest: Manifest, open: OpenFile = () => undefined, target = argocdCmName): CmPiece[] {
  const { kind } = manifest.value;
  if (isConfigMap(manifest.value, target)) return [configMapPiece(manifest)];
  if (isOperatorResource(manifest.value)) return target === argocdCmName ? [operatorPiece(manifest)] : [];
  if (kind === 'Application') return locatedSources(manifest).flatMap((source) => sourcePieces(source, target));
  if (kind === 'Kustomization' || kind === 'Component') return kustomizationPieces(manifest, target, open);
  // Neither a values file nor a kustomization has to say what it is.
  const isResource = 'apiVersion' in manifest.value && 'metadata' in manifest.value;
  return isResource ? [] : [...valuesPieces(manifest, target), ...kustomizationPieces(manifest, target, open)];
}
