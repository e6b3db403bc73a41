import type { ApplicationRef, Finding } from '../findings/finding.ts';
import type { JsonObject } from '../yaml/value.ts';
import { inertYaml } from './apps.ts';
import { type PublicUnchecked, uncheckedJson } from './json.ts';
import { inert, inertJson } from './terminal.ts';

interface RenderedApplication extends ApplicationRef {
  /** Every source was rendered in full. */
  complete: boolean;
  /** Masked. */
  resources: readonly JsonObject[];
}

export interface ManifestsResult {
  applications: readonly RenderedApplication[];
  /** What Argo CD would refuse. */
  errors: readonly Finding[];
  /** Every other reason for which resources or Applications may be missing. */
  unchecked: readonly PublicUnchecked[];
}

export function manifestsJson({ applications, errors, unchecked }: ManifestsResult): string {
  return inertJson({
    version: 1,
    applications,
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: unchecked.map(uncheckedJson),
  });
}

/** One stream of resources, each under a comment that names its Application. */
export function manifestsYaml({ applications }: ManifestsResult): string {
  return applications
    .flatMap((application) => {
      const comment = `# Application: ${oneLine(label(application))}\n`;
      return application.resources.map((resource) => `---\n${comment}${inertYaml(resource)}`);
    })
    .join('');
}

/** For standard error: why the output is not all that Argo CD would apply. */
export function manifestsProblems({ applications, errors, unchecked }: ManifestsResult): string {
  const incomplete = applications.filter(({ complete }) => !complete).map(({ name }) => name);
  return [
    ...errors.map(({ file, line, message }) => `${file}:${line}: error: ${message}`),
    ...unchecked.map(({ file, line, reason, help }) => `${file}:${line}: not rendered: ${reason} ${help}`),
    ...(incomplete.length > 0 ? [`Incomplete: ${incomplete.join(', ')}.`] : []),
  ]
    .map((line) => `${oneLine(line)}\n`)
    .join('');
}

function label({ name, root, assumed, complete }: RenderedApplication): string {
  const remarks = [`from ${root}`, assumed && 'unknown cluster or row', !complete && 'incomplete'];
  return `${name} (${remarks.filter(Boolean).join(', ')})`;
}

function oneLine(text: string): string {
  return inert(text.replaceAll('\n', ' '));
}
