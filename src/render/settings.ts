import { isAtLeast } from '../argo/version.ts';
import { hasUnknown } from '../template/unknown.ts';
import { at, type JsonObject, stringAt } from '../yaml/value.ts';
import { textOf } from './fields.ts';
import type { RenderRequest, UnplacedProblem } from './model.ts';
import { inSource } from './unplaced.ts';

/** A `kubeVersion` as Argo CD passes it on: its numbers alone. Undefined when it is no version. */
export function kubeVersionIn(block: JsonObject): string | undefined {
  return textOf(block.kubeVersion).match(/^\s*v?((?:0|[1-9]\d*)(?:\.\d+)+)/)?.[1];
}

/** What Argo CD refuses in a source's own fields, whatever its files hold. */
export function refusedSettings(value: JsonObject, request: RenderRequest): UnplacedProblem[] {
  const problems: UnplacedProblem[] = [];
  const isSet = (text: string) => text !== '' && !hasUnknown(text);
  for (const block of ['helm', 'kustomize'] as const) {
    const version = stringAt(value, block, 'kubeVersion');
    if (isSet(version) && !kubeVersionIn({ kubeVersion: version }))
      problems.push({ code: 'kube-version-invalid', arguments: { version }, place: inSource(block, 'kubeVersion') });
  }
  const version = stringAt(value, 'helm', 'version');
  if (isSet(version) && !['v3', 'v4'].includes(version))
    problems.push({ code: 'helm-version-invalid', arguments: { version }, place: inSource('helm', 'version') });

  const { source, siblings } = request;
  const ref = stringAt(source.value, 'ref');
  if (!isSet(ref) || !request.multiple || (siblings.length < 2 && !isAtLeast(request.argocdVersion, '3.5')))
    return problems;
  const first = siblings.find((each) => at(each.value, 'ref') === ref);
  if (!/^[\w-]+$/.test(ref)) problems.push({ code: 'ref-invalid', arguments: { ref }, place: inSource('ref') });
  else if (first !== source) problems.push({ code: 'ref-repeated', arguments: { ref }, place: inSource('ref') });
  return problems;
}
