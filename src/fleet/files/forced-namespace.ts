import { posix } from 'node:path';
import { kustomizationIn } from '../../render/kustomize/layer.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import type { Application, Fleet } from '../model.ts';

/** The namespace that the kustomization of an Application's only source gives all its resources. */
export function forcedNamespace(
  { repo }: Fleet,
  { sources: [source, other] }: Application,
): { name: string; place: Place } | undefined {
  if (!source?.local || other || source.tool !== 'kustomize' || 'kustomize' in source.value) return undefined;
  const [document] = repo.documents(kustomizationIn(repo, posix.join(stringAt(source.value, 'path'), '.')) ?? '');
  const name = stringAt(document?.value, 'namespace');
  return document && name !== '' ? { name, place: placeOf(document.origin, 'namespace') } : undefined;
}
