import type { DiscoveryProblem } from './problems.ts';

/**
 * What a problem's fingerprint is made from. Fingerprints stand on open pull requests and in code scanning, so no
 * sentence in this file may change, and none is ever shown.
 */
export function identityOfDiscoveryProblem(problem: DiscoveryProblem): string[] {
  // Numbers and folders move with lines and renames.
  const words = sentenceOf(problem).split(' ');
  return [words.map((word) => word.slice(word.lastIndexOf('/') + 1).replace(/\d+/g, '')).join(' ')];
}

function sentenceOf({ code, arguments: values }: DiscoveryProblem): string {
  switch (code) {
    case 'loose-file-syntax':
      return `${values.file} is not valid YAML: ${values.reason}.`;
    case 'loose-file-limit':
    case 'loose-file-too-large':
    case 'loose-file-unreadable':
      return `${values.reason}.`;
    case 'kind-not-served':
      return `No cluster serves the kind ${values.kind} of ${values.apiVersion}, so this object cannot be applied.`;
    case 'too-many-applications':
      return 'This Application is past the limit of 50000 Applications.';
    case 'applications-too-deep':
      return 'This Application is past the limit of 20 levels of Applications.';
    case 'awaits-patches':
      return 'Files here that this kustomization does not list lack fields which its patches may add, so they are not followed.';
    case 'chart-makes-nothing':
      return `The chart in ${values.directory} makes no Application with its default values.`;
    case 'kustomization-entry-missing':
      return `${code} ${values.path}`;
    case 'other-language':
    case 'nested-objects':
      return `${code} ${values.file}`;
    case 'cluster-unused':
      return `${code} ${values.name}`;
    case 'link-outside':
      return code;
  }
}
