import { posix } from 'node:path';
import type { CodedProblem } from './problems.ts';
import type { RemoteName } from './remote/problems.ts';
import type { Refusal, RenderSubject } from './subject.ts';

/**
 * What a problem's fingerprint is made from. Fingerprints stand on open pull requests and in code scanning, so no
 * sentence in this file may change, and none is ever shown. A code that had no sentence gives stable arguments.
 */
export function identityOfRenderProblem(problem: CodedProblem): string[] {
  const identity = (identities[problem.code] as (values: CodedProblem['arguments']) => Identity)(problem.arguments);
  if (typeof identity !== 'string') return [problem.code, ...identity];
  // Numbers and folders move with lines and renames.
  const words = identity.split(' ').map((word) => word.slice(word.lastIndexOf('/') + 1).replace(/\d+/g, ''));
  return [words.join(' ')];
}

/** A sentence, or the arguments that follow the code. */
type Identity = string | string[];
type Identities = { [Problem in CodedProblem as Problem['code']]: (values: Problem['arguments']) => Identity };

const subjectOf = ({ type, name }: RenderSubject) =>
  ({ kustomization: name, chart: `the chart in ${name}`, 'packaged-chart': `the chart ${name}` })[type];

const remoteOf = ({ type, url, chart, version }: RemoteName) =>
  ({
    chart: ['The chart', chart, version, 'from', url].filter(Boolean).join(' '),
    git: `The source ${url}${version && ` at ${version}`}`,
    file: `The file ${url}`,
  })[type];

const wrongPath: Identities['path-missing'] = ({ path, wanted, found, fetched }) =>
  found === 'missing'
    ? `${path} does not exist${fetched ? ' in what was fetched' : ''}.`
    : `${path} is a ${found}, not a ${wanted}.`;
const outside = ({ path }: { path: string }) => `${path} leads outside the repository or into .git, so it is not read.`;
const limit = (what: string) => `${what}, so it was not checked.`;
const notFetched = ({ remote }: { remote: RemoteName }) => `${remoteOf(remote)} is not in this repository.`;
const kustomize: Identities['kustomize-fails'] = ({ directory, reason, fingerprinted = reason }) =>
  `Kustomize cannot build ${directory}: ${fingerprinted}.`;
const noKustomization = ({ directory }: { directory: string }) =>
  `${directory} has no kustomization.yaml, so kustomize cannot build it.`;
const notAllowed = 'which the argocd-cm in this repository does not allow, so Argo CD may not build it.';
const helm = ({ subject, reason, fingerprinted = reason }: Refusal) =>
  `Helm cannot render ${subjectOf(subject)}: ${fingerprinted}.`;
const needsPlugin = ({ file }: { file: string }) => `The value file ${file} needs a Helm plugin, which is never run.`;
const notOnPath = 'which is not on PATH or does not run.';

const unknownValue: Identities['unknown-value'] = (unknown) => {
  const end = 'depends on a value that is not in the repository.';
  if (unknown.part === 'remote') return `${remoteOf(unknown.remote)} ${end}`;
  if (unknown.part === 'output') return `Part of ${subjectOf(unknown.subject)} ${end}`;
  const start = { path: 'The path', 'value-file': 'The value file', 'choice-of-files': 'The choice of files in' };
  return `${start[unknown.part]} ${unknown.path} ${end}`;
};

const identities: Identities = {
  'path-missing': wrongPath,
  'path-outside': outside,
  'path-absolute': ({ path }) => `The path ${path} is absolute, which Argo CD refuses.`,
  'file-missing': wrongPath,
  'file-outside': outside,
  'file-absolute': outside,
  'in-submodule': ({ path }) => `${path} is in a submodule that is not checked out.`,
  'content-elsewhere': ({ path }) => `${path} is a Git LFS pointer or is encrypted with git-crypt.`,
  unreadable: ({ reason }) => `${reason}.`,

  'invalid-yaml': ({ file, reason }) => `${file} is not valid YAML: ${reason}.`,
  'invalid-json': ({ file }) => `${file} is not valid JSON.`,
  'document-without-kind': ({ file }) =>
    `${file} holds a document without \`kind\`, so Argo CD cannot read the source.`,
  'document-invalid': ({ file, fault }) => [posix.basename(file), fault],
  'output-invalid': ({ file, fault }) => [posix.basename(file), fault],
  'annotation-type': ({ kind, name, key }) => [`${kind} ${name}`, key],
  'output-annotation-type': ({ kind, name, key }) => [`${kind} ${name}`, key],
  'override-file-not-a-map': ({ file }) => [posix.basename(file)],
  'override-file-type': ({ field }) => [field.replace(/\[\d+\]/g, '')],
  'kube-version-invalid': ({ version }) => [version],
  'ref-invalid': ({ ref }) => [ref],
  'ref-repeated': ({ ref }) => [ref],
  'two-tools': ({ first, second }) =>
    `The source has both a ${first} and a ${second} block, and Argo CD accepts only one.`,
  'unknown-value': unknownValue,
  plugin: ({ directory }) => `${directory} is rendered by a config management plugin, which is never run.`,
  jsonnet: ({ file }) => `${file} is Jsonnet, which is not run.`,
  'broke-off': ({ subject, reason }) => `Rendering ${subjectOf(subject)} broke off: ${reason}.`,
  'output-unreadable': ({ subject, reason }) => `The output of ${subjectOf(subject)} cannot be read: ${reason}.`,

  'file-limit': ({ reason }) => limit(reason),
  'content-limit': ({ file, reason }) => limit(`${file}: ${reason}`),
  'render-limit': ({ subject, reason }) => limit(`Rendering ${subjectOf(subject)} ${reason}`),
  'output-limit': ({ subject, reason }) => limit(`The output of ${subjectOf(subject)} cannot be read: ${reason}`),
  'kustomization-limit': ({ directory }) => limit(`${directory} lies below more than the limit of 100 kustomizations`),
  'chart-limit': ({ directory }) =>
    limit(`The chart in ${directory} is past the limit of 100000 files or 10 levels of subcharts`),

  'chart-not-fetched': notFetched,
  'git-not-fetched': notFetched,
  'file-not-fetched': notFetched,
  'download-failed': ({ remote, reason }) => `${remoteOf(remote)} could not be fetched: ${reason}.`,
  'remote-missing': ({ remote }) => [remote.chart, remote.version],
  'downloads-too-deep': ({ remote }) =>
    `${remoteOf(remote)} was left out: downloads name further ones past the limit of 20 levels.`,

  'kustomize-fails': kustomize,
  'kustomize-overrides-fail': kustomize,
  'override-patch-invalid': kustomize,
  'kustomize-version': kustomize,
  'kustomize-chart-fails': kustomize,
  'override-repeats-key': ({ name, field }) =>
    `The kustomization already has ${name} in ${field}, so Argo CD cannot add it.`,
  'path-without-kustomization': noKustomization,
  'base-without-kustomization': noKustomization,
  'several-kustomizations': ({ directory }) =>
    `${directory} has more than one kustomization file, and kustomize accepts only one.`,
  'kustomization-cycle': ({ directory }) => `${directory} includes itself, so kustomize cannot build it.`,
  'resource-repeats-key': ({ file, key }) => `${file} has the key ${key} twice, which kustomize refuses.`,
  'resource-lacks-field': ({ file, field }) =>
    `${file} holds a document without \`${field}\`, which kustomize refuses.`,
  'kustomize-not-installed': ({ directory }) => `Building ${directory} needs kustomize, ${notOnPath}`,
  'kustomize-plugin': (plugin) =>
    'kind' in plugin
      ? `The plugin ${plugin.kind} is never run.`
      : `The plugin configuration ${plugin.entry} is never run.`,
  'chart-inflation-generator': () => 'helmChartInflationGenerator is not rendered.',
  'chart-entry-unsafe': ({ chart }) =>
    `The chart ${chart} has a field that helm could take for a flag, a template or a path.`,
  'value-file-in-download': ({ chart }) => `The chart ${chart} takes a value file from its own download.`,
  'needs-enable-helm': ({ directory }) => `${directory} renders a Helm chart, ${notAllowed}`,
  'needs-load-restrictor': ({ directory }) => `${directory} reads a file outside its directory, ${notAllowed}`,
  'lacks-enable-helm': () => [],
  'lacks-load-restrictor': () => [],
  'override-image-invalid': ({ image }) => [image],
  'override-labels-invalid': () => [],
  'override-patches-no-list': () => [],

  'chart-invalid': helm,
  'helm-fails': helm,
  'helm-version': helm,
  'chart-asks-cluster': helm,
  'helper-not-fetched': ({ subject, helper }) =>
    helm({ subject, reason: `it calls the helper ${helper}, and a dependency that may define it is not fetched` }),
  'output-without-kind': ({ subject, template }) =>
    `${template} gives a document without \`kind\`, so Argo CD cannot read ${subjectOf(subject)}.`,
  'dependency-version': ({ name, wanted, holder, actual }) =>
    `The chart asks for ${name} ${wanted}, but ${holder} has ${actual}, so Argo CD cannot build its dependencies.`,
  'lock-stale': ({ file }) => [posix.basename(posix.dirname(file))],
  'helm-version-invalid': ({ version }) => [version],
  'ref-unusable': ({ file }) => [posix.basename(file)],
  'value-file-not-a-map': ({ file }) => `Helm cannot read ${file} as values.`,
  'inline-values-not-a-map': ({ field }) => `Helm cannot read helm.${field} as values.`,
  'inline-values-invalid': ({ reason }) => `helm.values is not valid YAML: ${reason}.`,
  'no-value-file-matches': ({ pattern }) => `No value file matches ${pattern}.`,
  'unknown-ref': ({ file, ref }) => `${file} refers to $${ref}, but no source of the Application has \`ref: ${ref}\`.`,
  'helm-not-installed': ({ subject }) =>
    `${subject.type === 'kustomization' ? 'Building' : 'Rendering'} ${subjectOf(subject)} needs helm, ${notOnPath}`,
  'archive-unreadable': ({ file, reason }) => `${file} cannot be read: ${reason}.`,
  'release-name-unsafe': ({ release }) => `The release name ${release} holds a template, so it is not passed to helm.`,
  'file-parameter-unsafe': ({ name }) => `The file parameter ${name} is not passed to helm.`,
  'value-file-plugin': needsPlugin,
  'encrypted-values': needsPlugin,
  'schema-not-applied': () => [],
  'schema-invalid': () => [],
};
