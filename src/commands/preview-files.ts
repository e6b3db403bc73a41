import { type ArgocdCm, readArgocdCm } from '../argo/cm/argocd-cm.ts';
import { cmPiecesIn } from '../argo/cm/documents.ts';
import { mergePieces } from '../argo/cm/layer.ts';
import { driftCommand, UsageError } from '../config/options.ts';
import type { Remark } from '../report/preview-result.ts';
import { type Manifest, manifestsIn, readDocuments } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';
import { isObject, stringAt } from '../yaml/value.ts';
import { isTextDiff } from './text-diff.ts';

export interface UserFile {
  name: string;
  text: string;
}

export function objectsIn(file: UserFile, faults: Remark[]): Manifest[] {
  const manifests = manifestsOf(file, faults);
  const objects = manifests.filter(({ value }) => stringAt(value, 'kind') !== '');
  if (objects.length + faults.length === 0) throw new UsageError(`${file.name} holds no Kubernetes object.`);
  for (const { origin } of manifests.filter((manifest) => !objects.includes(manifest))) {
    faults.push({ ...placeOf(origin), message: 'This object has no kind.' });
  }
  return objects;
}

export function cmIn(file: UserFile, version: string | undefined, faults: Remark[]): ArgocdCm {
  const known = faults.length;
  const pieces = manifestsOf(file, faults).flatMap((manifest) => cmPiecesIn(manifest));
  if (pieces.length > 0 || faults.length > known) return readArgocdCm(mergePieces(pieces).entries, version);
  throw new UsageError(
    `${file.name} holds no argocd-cm: expected a ConfigMap of that name, an ArgoCD resource, a kustomization that sets it, or Helm values with configs.cm.`,
  );
}

function manifestsOf({ name, text }: UserFile, faults: Remark[]): Manifest[] {
  const documents = readDocuments({ path: name, text });
  if (!documents.every(({ value }) => isObject(value)) && isTextDiff(text))
    throw new UsageError(
      `${name} looks like a diff, but preview needs whole objects, as from kubectl get -o yaml. To explain a diff, run: ${driftCommand}`,
    );
  for (const { error } of documents) if (error) faults.push({ ...error.place, message: error.message });
  return documents.flatMap(manifestsIn);
}
