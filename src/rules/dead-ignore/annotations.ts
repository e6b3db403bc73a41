import {
  type IgnoreAnnotation,
  ignoreAnnotation,
  ignoreAnnotationPath,
  ignoreAnnotationSince,
  readIgnoreAnnotation,
} from '../../argo/ignore-annotation.ts';
import { stepFields } from '../../argo/ignore-rule.ts';
import type { Words } from '../../argo/problem.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { type Application, type Fleet, sourceOf } from '../../fleet/model.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import type { KeyPath } from '../../yaml/value.ts';

type Fault = Words & { path: KeyPath };

const inApplication = "the Application's ignoreDifferences";

/** The ignore-differences annotations that Argo CD does not read, in whole or in part. */
export function* unreadAnnotations({ settings }: Fleet, application: Application): Generator<Match> {
  for (const resource of application.resources) {
    const read = readIgnoreAnnotation(resource);
    // What another repository writes cannot be mended here.
    if (!read || sourceOf(application, resource)?.local === false) continue;
    const subject = `The annotation ${ignoreAnnotation} of ${describeResource(resource)}`;
    const faults = application.cms[0]?.readsIgnoreAnnotation ? faultsOf(read, subject) : [tooNew(subject, settings)];
    for (const { path, ...words } of faults) {
      yield {
        ...words,
        place: placeOf(resource.origin, ...ignoreAnnotationPath, ...path),
        identity: [named(`${resource.kind} ${resource.name}`), 'annotation', path.join()],
        applications: [application],
        resource,
      };
    }
  }
}

function tooNew(subject: string, { argocdVersion }: Fleet['settings']): Fault {
  return {
    path: [],
    message: `${subject} hides nothing in Argo CD ${argocdVersion}. It is read from ${ignoreAnnotationSince} on.`,
    help: `Move the rule to ${inApplication}, or raise argocdVersion in the settings if you have upgraded. After an upgrade it takes effect.`,
  };
}

function faultsOf({ error, droppedKeys }: IgnoreAnnotation, subject: string): Fault[] {
  if (error) {
    const help = 'Write it as a "|" block that holds, for example, jsonPointers: [/spec/replicas]';
    return [{ path: error.path, message: `${subject} hides nothing: ${error.message}.`, help }];
  }
  return droppedKeys.map((key) => ({
    path: [key],
    message: `${subject} has the field ${key}, which Argo CD drops. Only ${stepFields.pointer} counts there.`,
    help: `List the fields under ${stepFields.pointer}, or move the rule to ${inApplication}.`,
  }));
}
