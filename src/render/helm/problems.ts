import type { ProblemTable, Words } from '../../argo/problem.ts';
import { describeSubject, type RenderSubject, type ToolRefusal } from '../subject.ts';
import { wrongTypeWords } from '../wrong-type.ts';

function refusal(help: string) {
  return ({ subject, reason }: ToolRefusal): Words => {
    const lead = `Helm cannot render ${describeSubject(subject)}`;
    return wrongTypeWords(lead, reason) ?? { message: `${lead}: ${reason}.`, help };
  };
}

function notValues(what: string): Words {
  return { message: `Helm cannot read ${what} as values.`, help: 'Write the values as a YAML map.' };
}

const correctChart = refusal('Correct the template or the values; `helm template` shows the whole message.');
const keepFromHelm = refusal('If this is a placeholder for an ApplicationSet, keep it from Helm: {{ `{{name}}` }}.');

/** `unknownFunction`: what `{{name}}` is to Helm. */
function templateFails(values: ToolRefusal & { unknownFunction: boolean }): Words {
  return values.unknownFunction ? keepFromHelm(values) : correctChart(values);
}

export const helmProblems = {
  /** A template or Chart.yaml that Helm refuses before it looks at any value. */
  'chart-invalid': { cause: 'files', words: templateFails },
  'helm-fails': { cause: 'values', words: templateFails },
  'helper-not-fetched': {
    cause: 'unseen',
    title: 'Helper of a dependency not fetched',
    words: ({ subject, helper }: { subject: RenderSubject; helper: string }) => ({
      message: `Helm cannot render ${describeSubject(subject)}: it calls the helper ${helper}, and a dependency that may define it is not fetched.`,
      help: 'Pass --remote, or set `remote: true` on the Action, or commit the dependency under charts/.',
    }),
  },
  'default-not-fetched': {
    cause: 'unseen',
    title: 'Default value of a dependency not fetched',
    words: ({ subject, dependency }: { subject: RenderSubject; dependency: string }) => ({
      message: `Helm cannot render ${describeSubject(subject)}: it reads a value under ${dependency}, and the dependency that may have a default for it is not fetched.`,
      help: 'Pass --remote, or set `remote: true` on the Action, or commit the dependency under charts/.',
    }),
  },
  'output-without-kind': {
    cause: 'values',
    words: ({ subject, template }: { subject: RenderSubject; template: string }) => ({
      message: `${template} gives a document without \`kind\`, so Argo CD cannot read ${describeSubject(subject)}.`,
      help: 'Add the kind, or let the template print nothing.',
    }),
  },
  'dependency-version': {
    cause: 'files',
    words: ({ name, wanted, holder, actual }: { name: string; wanted: string; holder: string; actual: string }) => ({
      message: `The chart asks for ${name} ${wanted}, but ${holder} has ${actual}, so Argo CD cannot build its dependencies.`,
      help: holder.endsWith('.lock') ? 'Run `helm dependency update` and commit the lock file.' : 'Make the two agree.',
    }),
  },
  'lock-stale': {
    cause: 'files',
    words: ({ file }: { file: string }) => ({
      message: `${file} does not match the chart's dependencies, so Argo CD cannot build them.`,
      help: 'Run `helm dependency update` and commit the lock file.',
    }),
  },
  'helm-version-invalid': {
    cause: 'files',
    isVerbatim: true,
    words: ({ version }: { version: string }) => ({
      message: `Argo CD has no Helm ${version}, so it cannot render the source.`,
      help: 'Remove `helm.version`. It names the version of Helm, not that of the chart.',
    }),
  },
  'value-file-not-a-map': { cause: 'files', words: ({ file }: { file: string }) => notValues(file) },
  'inline-values-not-a-map': { cause: 'values', words: ({ field }: { field: string }) => notValues(`helm.${field}`) },
  'inline-values-invalid': {
    cause: 'syntax',
    words: ({ reason }: { reason: string }) => ({
      message: `helm.values is not valid YAML: ${reason}.`,
      help: 'Write the values as a YAML map.',
    }),
  },
  'no-value-file-matches': {
    cause: 'path',
    words: ({ pattern }: { pattern: string }) => ({
      message: `No value file matches ${pattern}.`,
      help: 'Correct the pattern, or set `ignoreMissingValueFiles: true`.',
    }),
  },
  'unknown-ref': {
    cause: 'path',
    words: ({ file, ref }: { file: string; ref: string }) => ({
      message: `${file} refers to $${ref}, but no source of the Application has \`ref: ${ref}\`.`,
      help: 'Add that source, or correct the name.',
    }),
  },
  /** `own`: the Application has no other source. */
  'ref-unusable': {
    cause: 'files',
    words: ({ file, lender }: { file: string; lender: 'chart' | 'own' }) => ({
      message: `${file} refers to ${lender === 'chart' ? 'a source with `chart`' : "the Application's only source"}, whose files Argo CD does not offer to other sources.`,
      help:
        lender === 'chart'
          ? 'Put the ref on a Git source.'
          : 'Start the path with / to count from the repository root. Argo CD allows this from 3.5 on.',
    }),
  },
  'helm-not-installed': {
    cause: 'unseen',
    title: 'Helm not installed',
    isAvoidable: true,
    words: ({ subject }: { subject: RenderSubject }) => ({
      message: `${subject.type === 'kustomization' ? 'Building' : 'Rendering'} ${describeSubject(subject)} needs helm, which is not on PATH or does not run.`,
      help: 'Install helm to have it checked.',
    }),
  },
  'helm-version': {
    cause: 'unseen',
    title: 'Other version of Helm',
    isAvoidable: true,
    words: refusal('Use the Helm of your Argo CD.'),
  },
  'chart-asks-cluster': {
    cause: 'unseen',
    title: 'Chart asks about the cluster',
    words: refusal(
      'The chart asks about the cluster. Set `helm.kubeVersion` and `helm.apiVersions` if they are the cause.',
    ),
  },
  'archive-unreadable': {
    cause: 'unseen',
    title: 'Unreadable chart archive',
    isAvoidable: true,
    words: ({ file, reason }: { file: string; reason: string }) => ({
      message: `${file} cannot be read: ${reason}.`,
      help: 'If it is kept in Git LFS, check it out with `lfs: true`.',
    }),
  },
  'release-name-unsafe': {
    cause: 'unseen',
    title: 'Release name not passed to Helm',
    words: ({ release }: { release: string }) => ({
      message: `The release name ${release} holds a template, so it is not passed to helm.`,
      help: 'Use a plain name.',
    }),
  },
  'file-parameter-unsafe': {
    cause: 'unseen',
    title: 'File parameter not passed to Helm',
    words: ({ name }: { name: string }) => ({
      message: `The file parameter ${name} is not passed to helm.`,
      help: 'Use a name without = or a comma.',
    }),
  },
  'encrypted-values': {
    cause: 'unseen',
    title: 'Encrypted values',
    words: ({ file }: { file: string; hidesOnlyStrings: boolean }) => ({
      message: `The values in ${file} are encrypted, so the chart is rendered without knowing them.`,
      help: 'Nothing is ever decrypted. Keep the values that decide what is rendered in a plain value file.',
    }),
  },
  'schema-not-applied': {
    cause: 'unseen',
    title: 'Values schema not applied',
    words: ({ file }: { file: string }) => ({
      message: `${file} refers to a URL or another file, so the values are not checked against it.`,
      help: 'Copy what it refers to into the schema, or set helm.skipSchemaValidation if Argo CD should skip it too.',
    }),
  },
  'schema-invalid': {
    cause: 'files',
    words: ({ file }: { file: string }) => ({
      message: `${file} is not valid JSON, so Helm refuses the chart.`,
      help: 'Correct it. JSON has no comments or trailing commas.',
    }),
  },
  'value-file-plugin': {
    cause: 'unseen',
    title: 'Value file needs a Helm plugin',
    words: ({ file }: { file: string }) => ({
      message: `The value file ${file} needs a Helm plugin, which is never run.`,
      help: 'Only paths and http(s) URLs can be checked.',
    }),
  },
} satisfies ProblemTable;
