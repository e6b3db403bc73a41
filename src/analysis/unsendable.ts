import { applyModeOf } from '../argo/apply-mode.ts';
import { isHook } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import type { InvalidField } from '../kube/validate/index.ts';
import { type JsonObject, stringAt } from '../yaml/value.ts';

/** What keeps kubectl from sending an object to the API server at all, under an Application's options. */
export function unsendableFields(value: JsonObject, application: JsonObject): InvalidField[] {
  const { force, replace, serverSide } = applyModeOf(application, value, value);
  const fields: InvalidField[] = [];
  if (force && serverSide) {
    fields.push({
      type: 'unsendable',
      path: ['metadata', 'annotations', syncOptionsAnnotation],
      judged: null,
      reason: 'has Force=true, but the object is applied server-side',
      help: 'Remove Force=true, or add ServerSideApply=false beside it.',
    });
  }
  // Argo CD names a hook itself, and under Replace it creates an object instead of applying it.
  const isNameless = stringAt(value, 'metadata', 'name') === '' && stringAt(value, 'metadata', 'generateName') !== '';
  if (isNameless && !replace && !isHook(value)) {
    fields.push({
      type: 'unsendable',
      path: ['metadata', 'generateName'],
      judged: null,
      reason: 'stands in place of a name, but the object is no hook',
      help: 'Give it a name, or make it a hook with the annotation argocd.argoproj.io/hook.',
    });
  }
  return fields;
}
