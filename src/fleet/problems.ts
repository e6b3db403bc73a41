import type { ProblemOf, ProblemTable } from '../argo/problem.ts';
import { limits } from '../limits.ts';
import { withSizeInMegabytes } from '../yaml/size.ts';

const ifUnread = 'If Argo CD does not read this file, list it under exclude in the settings.';

const unreadFile = ({ reason }: { reason: string }) => ({ message: `${reason}.`, help: ifUnread });

const tooMany = (limit: string) => ({
  message: `This Application is past the limit of ${limit}.`,
  help: 'Look for an Application that keeps making new ones, or check the repository folder by folder.',
});

/** What can stand in the way of finding the roots and following them. */
export const discoveryProblems = {
  'loose-file-syntax': {
    cause: 'syntax',
    sameAs: 'invalid-yaml',
    words: ({ file, reason }: { file: string; reason: string }) => ({
      message: `${file} is not valid YAML: ${reason}.`,
      help: 'Correct the file. If it is never applied, list it under exclude in the settings.',
    }),
  },
  'loose-file-limit': {
    cause: 'limit',
    words: ({ reason }: { reason: string }) => ({
      message: `${withSizeInMegabytes(reason)}.`,
      help: 'Simplify the document.',
    }),
  },
  'loose-file-too-large': { cause: 'limit', words: unreadFile },
  'loose-file-unreadable': { cause: 'unseen', title: 'Unreadable file', isAvoidable: true, words: unreadFile },
  'kind-not-served': {
    cause: 'syntax',
    incidental: ['correction'],
    words: ({ kind, apiVersion, correction }: { kind: string; apiVersion: string; correction: string }) => ({
      message: `No cluster serves the kind ${kind} of ${apiVersion}, so this object cannot be applied.`,
      help: `Write ${correction}`,
    }),
  },
  'kustomization-entry-missing': {
    cause: 'files',
    words: ({ path }: { path: string }) => ({
      message: `${path} does not exist, so this kustomization does not build.`,
      help: 'Correct the path, or remove the entry.',
    }),
  },
  'too-many-applications': { cause: 'limit', words: (_: null) => tooMany(`${limits.applications} Applications`) },
  'applications-too-deep': {
    cause: 'limit',
    words: (_: null) => tooMany(`${limits.applicationDepth} levels of Applications`),
  },
  'awaits-patches': {
    cause: 'unseen',
    title: 'Applications that their kustomization does not list',
    words: (_: null) => ({
      message: 'Files here that this kustomization does not list lack fields which its patches may add.',
      help: 'They are checked in full once it lists them.',
    }),
  },
  'chart-makes-nothing': {
    cause: 'unseen',
    title: 'Chart that makes no Application',
    words: ({ directory }: { directory: string }) => ({
      message: `The chart in ${directory} makes no Application with the values in this repository.`,
      help: 'If the chart needs other values, name it with its valueFiles under roots in the settings.',
    }),
  },
  'nested-objects': {
    cause: 'unseen',
    title: 'Applications inside another file',
    words: ({ file }: { file: string }) => ({
      message: `${file} holds Argo CD objects inside other values, and what deploys them was not rendered.`,
      help: 'Those under a key such as extraObjects are checked as they are written. Give the others a file of their own.',
    }),
  },
  'cluster-unused': {
    cause: 'unseen',
    title: 'Cluster that generators were not given',
    words: ({ name }: { name: string }) => ({
      message: `${name} registers a cluster, but which Applications that cluster gets was not worked out.`,
      help: "Add an entry with the cluster's name and server to clusters in the settings. Its labels are then taken from Git.",
    }),
  },
  'link-outside': {
    cause: 'files',
    words: ({ path }: { path: string }) => ({
      message: `The link ${path} leads out of the repository, so Argo CD refuses to render any source of it.`,
      help: 'Delete the link, or make it a relative one that stays inside. If your Argo CD sets reposerver.allow.oob.symlinks, suppress this finding.',
    }),
  },
  'other-language': {
    cause: 'unseen',
    title: 'Applications in a language that is not run',
    words: ({ file, language }: { file: string; language: string }) => ({
      message: `${file} defines Argo CD objects in ${language}, which is not run.`,
      help: 'Write out its manifests before the check, or list it under exclude in the settings.',
    }),
  },
} satisfies ProblemTable;

export type DiscoveryProblem = ProblemOf<typeof discoveryProblems>;
