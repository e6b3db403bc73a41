import { describeType } from '../argo/describe-value.ts';
import type { Coded, ProblemOf, ProblemTable } from '../argo/problem.ts';
import { maskedAt } from '../kube/secrets.ts';
import { limits, mebibytes } from '../limits.ts';
import type { TemplateLimit, TemplateMistake } from '../template/errors.ts';
import { hasUnknown } from '../template/unknown.ts';
import { figure } from '../text.ts';
import type { Json } from '../yaml/value.ts';
import { generatorTypes, missingKeyByOption } from './vocabulary.ts';

type None = Record<string, never>;

const stops = 'the set creates and updates no Application';
const stopsSentence = 'The set creates and updates no Application.';
const listClusters = 'If they come from clusters, list those in the clusters setting.';
const askArgo = 'Check this set with argocd appset generate.';
const knownTypes = `Use one of ${generatorTypes.join(', ')}.`;

const templateAdvice = {
  'missing-key':
    'Correct the name, or read an optional parameter with dig: under missingkey=error, a missing key fails before default sees it.',
  'undefined-name':
    "With goTemplate: true a parameter starts with a dot, as in {{.name}}. Helm's include, tpl and required do not exist here, and braces meant for another tool need escaping: {{`{{ text }}`}}.",
  other: 'Correct the template. Each string is rendered by itself, so an action cannot span fields.',
};

const templateFails = ({ reason, mistake }: { reason: string; mistake: TemplateMistake }) => ({
  message: `The template fails (${reason}), so ${stops}.`,
  help: templateAdvice[mistake],
});

const simplify = (message: string) => ({ message, help: 'Simplify the template.' });

const templateLimits: Record<TemplateLimit, string> = {
  bytes: `The template holds or produces more than the limit of ${mebibytes(limits.templateBytes)}.`,
  depth: `The template nests or recurses past the limit of ${limits.templateDepth} levels.`,
  steps: `The template takes more than the limit of ${figure(limits.templateSteps)} steps.`,
};

const tooMany = (what: string) => ({
  message: `This ApplicationSet ${what}.`,
  help: 'Narrow the generators, or check one folder of the repository at a time.',
});

const correctFile = "Correct the file, or narrow the generator's path: by default * also matches /.";
const excludeFile = 'Leave the file out of the generator with exclude: true.';

const generatorFileFails = ({ set, file, reason }: { set: string; file: string; reason: string }) => ({
  message: `A git generator cannot read ${file} (${reason}), so ApplicationSet ${set} creates and updates no Application.`,
  help: correctFile,
});

const elementsYamlFails = ({ reason }: { reason: string }) => ({
  message: `elementsYaml is not a YAML list of maps (${reason}), so ${stops}.`,
  help: 'Make it a list of maps. In the second child of a matrix, pass a parameter of the first through toJson.',
});

const patchFails = ({ reason }: { reason: string }) => ({
  message: `The rendered templatePatch cannot be read (${reason}), so ${stops}.`,
  help: 'Make it render to a part of an Application. Look at the indentation, at what {{- and -}} trim, and at strings that need quotes.',
});

const mergeKeyAdvice = (isNested: boolean) =>
  isNested
    ? 'With goTemplate: true only top-level parameters can be merge keys. Merge on one such as name or server.'
    : 'Choose mergeKeys that every row has and that no two rows of one generator share.';

interface MatrixClash {
  key: string;
  first: Json;
  second: Json;
  goTemplate: boolean;
  /** It is one of the path parameters of a git generator. */
  isGitPath: boolean;
}

/** What can keep a set from being expanded in full. */
function withoutPaths(type: string) {
  return (_: None) => ({
    message: `The ${type} generator has neither directories nor files, so ${stops}.`,
    help: 'Add directories or files, each a list of entries with a path.',
  });
}

export const setProblems = {
  'no-generator': {
    cause: 'files',
    words: (_: None) => ({ message: 'This entry names no generator, so it gives no Application.', help: knownTypes }),
  },
  'generator-without-map': {
    cause: 'files',
    words: ({ type }: { type: string }) => ({
      message: `The ${type} generator has no map under it, so Argo CD does not recognise it and it gives no Application.`,
      help:
        type === 'clusters'
          ? 'Indent a selector under it, or write clusters: {} for every cluster.'
          : 'Indent its fields under it.',
    }),
  },
  'misspelt-generator': {
    cause: 'files',
    words: ({ type, meant }: { type: string; meant: string }) => ({
      message: `"${type}" is not a known generator, so it gives no Application.`,
      help: `Write ${meant}.`,
    }),
  },
  'unknown-generator': {
    cause: 'unseen',
    title: 'A generator is not one that this version knows',
    words: ({ type }: { type: string }) => ({
      message: `"${type}" is not a known generator, so its Applications are not known.`,
      help: knownTypes,
    }),
  },
  'two-generators-in-child': {
    cause: 'files',
    words: ({ first, second }: { first: string; second: string }) => ({
      message: `One child holds both ${first} and ${second}, so ${stops}.`,
      help: `Start a new item of generators with "- ${second}:".`,
    }),
  },
  'generators-too-deep': {
    cause: 'files',
    words: ({ type }: { type: string }) => ({
      message: `This ${type} is inside two others, and Argo CD nests only one level. ${stopsSentence}`,
      help: 'Flatten the generators, or split the set in two.',
    }),
  },
  'invalid-selector': {
    cause: 'values',
    words: ({ reason }: { reason: string }) => ({
      message: `The selector is invalid: ${reason}. ${stopsSentence}`,
      help: 'Write it as a Kubernetes label selector. Only the second child of a matrix may use placeholders in one.',
    }),
  },

  'element-not-a-map': {
    cause: 'values',
    incidental: ['element'],
    words: ({ element }: { element: Json }) => ({
      message: `A list element is ${describeType(element)} and not a map, so ${stops}.`,
      help: 'Write each element as a map of parameters, such as "name: web".',
    }),
  },
  'element-not-a-string': {
    cause: 'values',
    incidental: ['value'],
    words: ({ key, value }: { key: string; value: Json }) => ({
      message: `Without goTemplate a list element holds only strings, but ${key} is ${describeType(value)}. ${stopsSentence}`,
      help: 'Put the value in quotes, or set goTemplate: true to use numbers, lists and maps.',
    }),
  },
  'element-values-not-a-map': {
    cause: 'values',
    words: (_: None) => ({
      message: `Without goTemplate the values of a list element must be a map, so ${stops}.`,
      help: 'Make it a map of strings, or give the parameter another name.',
    }),
  },
  'invalid-elements-yaml': { cause: 'values', words: elementsYamlFails },
  'elements-yaml-limit': { cause: 'limit', words: elementsYamlFails },

  'git-without-paths': { cause: 'files', words: withoutPaths('git') },
  'oci-without-paths': { cause: 'files', words: withoutPaths('oci') },
  'generator-file-syntax': { cause: 'syntax', incidental: ['set'], words: generatorFileFails },
  'generator-file-yaml-limit': { cause: 'limit', incidental: ['set'], words: generatorFileFails },
  'generator-file-not-a-map': {
    cause: 'files',
    incidental: ['set'],
    words: ({ set, file }: { set: string; file: string }) => ({
      message: `A git generator reads ${file}, which is neither a map nor a list of maps, so ApplicationSet ${set} creates and updates no Application.`,
      help: correctFile,
    }),
  },
  'generator-file-too-large': {
    cause: 'limit',
    words: ({ file }: { file: string }) => ({
      message: `${file} is larger than the limit of ${mebibytes(limits.fileBytes)} for a file.`,
      help: excludeFile,
    }),
  },
  'generator-file-unreadable': {
    cause: 'unseen',
    title: 'A file of a git generator cannot be opened',
    isAvoidable: true,
    words: ({ reason }: { reason: string }) => ({ message: `${reason}.`, help: excludeFile }),
  },
  'generator-repository-elsewhere': {
    cause: 'unseen',
    title: 'A git generator reads another repository',
    words: ({ repoURL }: { repoURL: string }) => ({
      message: `The git generator reads ${repoURL}, which is not this repository, so its Applications are not known.`,
      help: 'If that address does mean this repository, add it to the repoUrls setting.',
    }),
  },
  'generator-paths-unknown': {
    cause: 'unseen',
    title: 'What a git generator reads depends on unknown values',
    words: (_: None) => ({
      message: 'What the git generator reads depends on values that are not known here.',
      help: listClusters,
    }),
  },

  'matrix-needs-two': {
    cause: 'files',
    words: ({ children }: { children: number }) => ({
      message: `A matrix needs exactly two generators and this one has ${children}, so ${stops}.`,
      help:
        children > 2
          ? 'Put two of them in a matrix of their own, inside this one.'
          : 'Add a generator, or drop the matrix.',
    }),
  },
  'matrix-clash': {
    cause: 'values',
    incidental: ['first', 'second'],
    words: ({ key, first, second, goTemplate, isGitPath }: MatrixClash) => {
      const show = (value: Json) => (hasUnknown(value) ? 'a value of its own' : JSON.stringify(maskedAt([key], value)));
      const consequence = goTemplate
        ? "The first wins silently, so the template never sees the second's."
        : `Without goTemplate that is an error, and ${stops}.`;
      return {
        message: `Both children of the matrix give the parameter ${key}: the first ${show(first)}, the second ${show(second)}. ${consequence}`,
        help: isGitPath
          ? 'Give one of the git generators a pathParamPrefix.'
          : `Rename ${key} in one of the two generators, and in the template where that one is meant.`,
      };
    },
  },
  'merge-needs-two': {
    cause: 'files',
    words: ({ children }: { children: number }) => ({
      message: `A merge needs at least two generators and this one has ${children}, so ${stops}.`,
      help: 'Add a generator, or drop the merge.',
    }),
  },
  'merge-without-keys': {
    cause: 'files',
    words: (_: None) => ({
      message: `The merge has no mergeKeys, so ${stops}.`,
      help: 'List the parameters that identify a row, such as server.',
    }),
  },
  'merge-keys-repeat': {
    cause: 'values',
    incidental: ['shared'],
    words: ({ shared, isNested }: { shared: readonly (readonly [string, Json])[]; isNested: boolean }) => {
      const keys = shared.map(([key, value]) =>
        value === null ? `no ${key}` : `${key} ${JSON.stringify(maskedAt([key], value))}`,
      );
      return {
        message: `Two rows of one child of the merge have ${keys.join(' and ')}. Merge keys must be unique, so ${stops}.`,
        help: mergeKeyAdvice(isNested),
      };
    },
  },
  'merge-key-nested': {
    cause: 'files',
    words: ({ key }: { key: string }) => ({
      message: `The merge key ${key} is nested, so Argo CD reads it as null in every row. It tells no rows apart, and the set fails once two rows of a generator agree on the other keys.`,
      help: mergeKeyAdvice(true),
    }),
  },

  'unknown-template-option': {
    cause: 'files',
    words: ({ option }: { option: string }) => ({
      message: `Go templates have no option "${option}", and the controller cannot generate anything with it.`,
      help: `Use one of ${[...missingKeyByOption.keys()].join(', ')}.`,
    }),
  },
  'template-syntax': { cause: 'syntax', words: templateFails },
  'template-fails': { cause: 'values', words: templateFails },
  'unsupported-function': {
    cause: 'unseen',
    title: 'A template calls a function that is not supported',
    words: ({ name }: { name: string }) => ({
      message: `The template function ${name} is not supported.`,
      help: askArgo,
    }),
  },
  'unsupported-number': {
    cause: 'unseen',
    title: 'A template has a number in a form that is not supported',
    words: ({ text }: { text: string }) => ({
      message: `The template uses the number ${text}, whose form is not supported.`,
      help: askArgo,
    }),
  },
  'template-may-fail': {
    cause: 'unseen',
    title: 'Whether a template works depends on unknown values',
    words: ({ reason }: { reason: string }) => ({
      message: `The template depends on an unknown value, and may fail: ${reason}`,
      help: askArgo,
    }),
  },
  'invalid-patch': { cause: 'values', words: patchFails },
  'patch-yaml-limit': { cause: 'limit', words: patchFails },
  'patch-unknown': {
    cause: 'unseen',
    title: 'What a templatePatch does depends on unknown values',
    words: (_: None) => ({
      message: 'What the templatePatch does depends on values that are not known here.',
      help: listClusters,
    }),
  },

  'template-limit': { cause: 'limit', words: ({ limit }: { limit: TemplateLimit }) => simplify(templateLimits[limit]) },
  'template-yaml-limit': { cause: 'limit', words: ({ reason }: { reason: string }) => simplify(reason) },
  'set-output-limit': {
    cause: 'limit',
    words: (_: None) =>
      simplify(`The templates of this set produce more than the limit of ${mebibytes(limits.renderBytes)}.`),
  },
  'set-time-limit': {
    cause: 'limit',
    words: (_: None) =>
      simplify(`The templates of this set take more than the limit of ${limits.renderMilliseconds / 1000} s.`),
  },
  'run-template-limit': {
    cause: 'limit',
    words: (_: None) =>
      simplify(
        `With this set, the templates of the run take more than the limit of ${figure(limits.runTemplateSteps)} steps.`,
      ),
  },
  'too-many-generated': {
    cause: 'limit',
    words: ({ atLeast }: { atLeast: number }) =>
      tooMany(
        `gives at least ${figure(atLeast)} Applications, which takes the run past the limit of ${figure(limits.applications)} generated Applications`,
      ),
  },
  'too-many-rows': {
    cause: 'limit',
    words: (_: None) => tooMany(`goes through more than the limit of ${figure(limits.generatorRows)} rows`),
  },
} as const satisfies ProblemTable;

/** A problem of a set, before it is given a place. */
export type CodedSetProblem = Coded<typeof setProblems>;
export type SetProblem = ProblemOf<typeof setProblems>;
