import type { ProblemTable, Words } from '../../argo/problem.ts';
import type { ToolRefusal } from '../subject.ts';
import { wrongTypeWords } from '../wrong-type.ts';

interface InDirectory {
  directory: string;
}

function refusal(help: string) {
  return ({ directory, reason }: InDirectory & Omit<ToolRefusal, 'subject'>): Words => {
    const lead = `Kustomize cannot build ${directory}`;
    return wrongTypeWords(lead, reason) ?? { message: `${lead}: ${reason}.`, help };
  };
}

function noKustomization({ directory }: InDirectory): Words {
  return {
    message: `${directory} has no kustomization.yaml, so kustomize cannot build it.`,
    help: 'Add one, or name the files themselves.',
  };
}

function needsOption(use: string, flag: string) {
  return ({ directory }: InDirectory): Words => ({
    message: `${directory} ${use}, which the argocd-cm in this repository does not allow, so Argo CD may not build it.`,
    help: `Add ${flag} to kustomize.buildOptions in the argocd-cm of the Argo CD that deploys this.`,
  });
}

function lacksOption(flag: string, use: string) {
  return (_: Record<string, never>): Words => ({
    message: `kustomize.buildOptions in argocd-cm lacks ${flag}, so Argo CD cannot build a kustomization that ${use}.`,
    help: `Add ${flag} to it.`,
  });
}

const correctEntry = refusal('Correct this entry; `kustomize build` shows the whole message.');

export const kustomizeProblems = {
  'kustomize-fails': { cause: 'files', words: correctEntry },
  /** It builds, or fails in another way, without the source's `kustomize` block. */
  'kustomize-overrides-fail': { cause: 'values', words: correctEntry },
  /** A patch in the source's `kustomize` block. */
  'override-patch-invalid': { cause: 'syntax', words: correctEntry },
  'override-repeats-key': {
    cause: 'values',
    words: ({ name, field, force }: { name: string; field: string; force: string }) => ({
      message: `The kustomization already has ${name} in ${field}, so Argo CD cannot add it.`,
      help: `Remove one of the two, or set \`${force}: true\`.`,
    }),
  },
  'override-image-invalid': {
    cause: 'values',
    isVerbatim: true,
    words: ({ image }: { image: string }) => ({
      message: `The image override "${image}" sets no tag, digest or new name, so Argo CD cannot build the source.`,
      help: 'Write name:tag, name@digest or name=other.',
    }),
  },
  'override-labels-invalid': {
    cause: 'files',
    words: (_: Record<string, never>) => ({
      message: 'labelIncludeTemplates is set without labelWithoutSelector, so Argo CD cannot build the source.',
      help: 'Set both, or neither: labels with a selector reach the templates anyway.',
    }),
  },
  'override-patches-no-list': {
    cause: 'files',
    words: (_: Record<string, never>) => ({
      message: 'The kustomization has a `patches` key that holds no list, so Argo CD cannot add these patches.',
      help: 'Remove that key, or write `patches: []`.',
    }),
  },
  'path-without-kustomization': { cause: 'path', words: noKustomization },
  'base-without-kustomization': { cause: 'files', words: noKustomization },
  'several-kustomizations': {
    cause: 'files',
    words: ({ directory }: InDirectory) => ({
      message: `${directory} has more than one kustomization file, and kustomize accepts only one.`,
      help: 'Remove all but one.',
    }),
  },
  'kustomization-cycle': {
    cause: 'files',
    words: ({ directory }: InDirectory) => ({
      message: `${directory} includes itself, so kustomize cannot build it.`,
      help: 'Remove this entry.',
    }),
  },
  'resource-repeats-key': {
    cause: 'files',
    words: ({ file, key }: { file: string; key: string }) => ({
      message: `${file} has the key ${key} twice, which kustomize refuses.`,
      help: 'Remove one of the two.',
    }),
  },
  'resource-lacks-field': {
    cause: 'files',
    words: ({ file, field }: { file: string; field: string }) => ({
      message: `${file} holds a document without \`${field}\`, which kustomize refuses.`,
      help: 'Add it, or take the file out of `resources`.',
    }),
  },
  'resource-as-plugin': {
    cause: 'files',
    words: ({ entry, field }: { entry: string; field: string }) => ({
      message: `${entry} is a resource, but ${field} takes the configuration of a plugin, so kustomize cannot build it.`,
      help: 'List it under resources. If it is encrypted, name it in the files of a ksops generator.',
    }),
  },
  'kustomize-not-installed': {
    cause: 'unseen',
    title: 'Kustomize not installed',
    isAvoidable: true,
    words: ({ directory }: InDirectory) => ({
      message: `Building ${directory} needs kustomize, which is not on PATH or does not run.`,
      help: 'Install kustomize to have it checked.',
    }),
  },
  'kustomize-version': {
    cause: 'unseen',
    title: 'Other version of Kustomize',
    isAvoidable: true,
    words: refusal('Put the version of kustomize that Argo CD uses for it on PATH.'),
  },
  'kustomize-chart-fails': {
    cause: 'unseen',
    title: 'Chart in a kustomization fails',
    words: refusal('It may depend on the cluster. Run `kustomize build --enable-helm` to see why.'),
  },
  'kustomize-plugin': {
    cause: 'unseen',
    title: 'Kustomize plugin not run',
    words: (plugin: { kind: string } | { entry: string }) => ({
      message: `The plugin ${'kind' in plugin ? plugin.kind : `configuration ${plugin.entry}`} is never run.`,
      help: 'Only built-in generators and transformers, configured in plain files, can be checked. Review what the plugin adds yourself, and suppress unchecked-source for this Application if it should not warn at each change.',
    }),
  },
  'chart-inflation-generator': {
    cause: 'unseen',
    title: 'helmChartInflationGenerator',
    words: (_: Record<string, never>) => ({
      message: 'helmChartInflationGenerator is not rendered.',
      help: 'Use `helmCharts`.',
    }),
  },
  'chart-entry-unsafe': {
    cause: 'unseen',
    title: 'Chart entry not passed to Helm',
    words: ({ chart }: { chart: string }) => ({
      message: `The chart ${chart} has a field that helm could take for a flag, a template or a path.`,
      help: 'Use plain names.',
    }),
  },
  'value-file-in-download': {
    cause: 'unseen',
    title: 'Value file inside a remote chart',
    words: ({ chart }: { chart: string }) => ({
      message: `The chart ${chart} takes a value file from its own download.`,
      help: 'Copy that file into the repository.',
    }),
  },
  'needs-enable-helm': {
    cause: 'unseen',
    title: 'argocd-cm lacks --enable-helm',
    words: needsOption('renders a Helm chart', '--enable-helm'),
  },
  'needs-load-restrictor': {
    cause: 'unseen',
    title: 'argocd-cm lacks --load-restrictor',
    words: needsOption('reads a file outside its directory', '--load-restrictor LoadRestrictionsNone'),
  },
  /** The same two, where that argocd-cm is probably the one that applies. */
  'lacks-enable-helm': { cause: 'files', words: lacksOption('--enable-helm', 'renders a Helm chart') },
  'lacks-load-restrictor': {
    cause: 'files',
    words: lacksOption('--load-restrictor LoadRestrictionsNone', 'reads a file outside its directory'),
  },
} satisfies ProblemTable;
