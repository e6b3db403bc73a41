/**
 * FROZEN. Fingerprints that people have stored were hashed from these texts. They are never shown, and must not follow
 * the wording in problems.ts. A code that is not listed is known by the code itself.
 */
import { hasUnknown } from '../template/unknown.ts';
import type { Json } from '../yaml/value.ts';
import { type SetProblem, setProblems } from './problems.ts';

type Texts = {
  [Code in SetProblem['code']]?: string | ((values: Extract<SetProblem, { code: Code }>['arguments']) => string);
};

const types =
  'Use one of list, clusters, git, scmProvider, clusterDecisionResource, pullRequest, matrix, merge, plugin.';
const file = "Correct the file, or narrow the generator's path: by default * also matches /.";
const template = {
  'missing-key':
    'Correct the name, or read an optional parameter with dig: under missingkey=error, a missing key fails before default sees it.',
  'undefined-name':
    "With goTemplate: true a parameter starts with a dot, as in {{.name}}. Helm's include, tpl and required do not exist here, and braces meant for another tool need escaping: {{`{{ text }}`}}.",
  other: 'Correct the template. Each string is rendered by itself, so an action cannot span fields.',
};

/** Of what generator-error reports. */
const errors: Texts = {
  'no-generator': types,
  'generator-without-map': ({ type }) =>
    type === 'clusters'
      ? 'Indent a selector under it, or write clusters: {} for every cluster.'
      : 'Indent its fields under it.',
  'misspelt-generator': ({ meant }) => `Write ${meant}.`,
  'two-generators-in-child': ({ second }) => `Start a new item of generators with "- ${second}:".`,
  'generators-too-deep': 'Flatten the generators, or split the set in two.',
  'invalid-selector':
    'Write it as a Kubernetes label selector. Only the second child of a matrix may use placeholders in one.',
  'element-not-a-map': 'Write each element as a map of parameters, such as "name: web".',
  'element-not-a-string': 'Put the value in quotes, or set goTemplate: true to use numbers, lists and maps.',
  'element-values-not-a-map': 'Make it a map of strings, or give the parameter another name.',
  'invalid-elements-yaml':
    'Make it a list of maps. In the second child of a matrix, pass a parameter of the first through toJson.',
  'git-without-paths': 'Add directories or files, each a list of entries with a path.',
  'generator-file-syntax': file,
  'generator-file-not-a-map': file,
  'matrix-needs-two': ({ children }) =>
    children > 2
      ? 'Put two of them in a matrix of their own, inside this one.'
      : 'Add a generator, or drop the matrix.',
  'merge-needs-two': 'Add a generator, or drop the merge.',
  'merge-without-keys': 'List the parameters that identify a row, such as server.',
  'unknown-template-option': 'Use one of missingkey=default, missingkey=invalid, missingkey=zero, missingkey=error.',
  'template-syntax': ({ mistake }) => template[mistake],
  'template-fails': ({ mistake }) => template[mistake],
  'invalid-patch':
    'Make it render to a part of an Application. Look at the indentation, at what {{- and -}} trim, and at strings that need quotes.',
};

const stops = 'creates and updates no Application.';
const elementsYaml = ({ reason }: { reason: string }) =>
  `elementsYaml is not a YAML list of maps (${reason}), so the set ${stops}`;
const patch = ({ reason }: { reason: string }) =>
  `The rendered templatePatch cannot be read (${reason}), so the set ${stops}`;
const unparsed = (values: { set: string; file: string; reason: string }) =>
  `A git generator cannot read ${values.file} (${values.reason}), so ApplicationSet ${values.set} ${stops}`;
const tooMany = (what: string) =>
  `This ApplicationSet ${what}, which takes the run past the limit of 50,000 generated Applications.`;
const shown = (value: Json) => (hasUnknown(value) ? 'a value of its own' : JSON.stringify(value));

/** Of what limit-exceeded and unchecked-source report. */
const sentences: Texts = {
  'elements-yaml-limit': elementsYaml,
  'patch-yaml-limit': patch,
  'generator-file-yaml-limit': unparsed,
  'generator-file-too-large': (values) => `${values.file} is larger than the limit of 32 MiB for a file.`,
  'template-limit': ({ limit }) =>
    ({
      bytes: 'The template holds or produces more than the limit of 8 MiB.',
      depth: 'The template nests or recurses past the limit of 250 levels.',
      steps: 'The template takes more than the limit of 1,000,000 steps.',
    })[limit],
  'template-yaml-limit': ({ reason }) => reason,
  'set-output-limit': 'The templates of this set produce more than the limit of 128 MiB.',
  'set-time-limit': 'The templates of this set take more than the limit of 90 s.',
  'too-many-generated': ({ atLeast }) => tooMany(`gives at least ${atLeast.toLocaleString('en')} Applications`),
  'too-many-rows': tooMany('goes through more than 500,000 rows'),

  'unknown-generator': ({ type }) => `"${type}" is not a known generator, so its Applications are not known.`,
  'generator-file-unreadable': ({ reason }) => `${reason}.`,
  'generator-repository-elsewhere': ({ repoURL }) =>
    `The git generator reads ${repoURL}, which is not this repository, so its Applications are not known.`,
  'generator-paths-unknown': 'What the git generator reads depends on values that are not known here.',
  'unsupported-function': ({ name }) => `The template function ${name} is not supported.`,
  'unsupported-number': ({ text }) => `The template uses the number ${text}, whose form is not supported.`,
  'template-may-fail': ({ reason }) => `The template depends on an unknown value, and may fail: ${reason}`,
  'patch-unknown': 'What the templatePatch does depends on values that are not known here.',

  'invalid-selector': ({ reason }) => `The selector is invalid: ${reason}. The set ${stops}`,
  'invalid-elements-yaml': elementsYaml,
  'invalid-patch': patch,
  'generator-file-syntax': unparsed,
  'generator-file-not-a-map': (values) =>
    `A git generator reads ${values.file}, which is neither a map nor a list of maps, so ApplicationSet ${values.set} ${stops}`,
  'template-fails': ({ reason }) => `The template fails (${reason}), so the set ${stops}`,
  'matrix-clash': ({ key, first, second }) =>
    `Both children of the matrix give the parameter ${key}: the first ${shown(first)}, the second ${shown(second)}. Without goTemplate that is an error, and the set ${stops}`,
  'merge-keys-repeat': ({ shared }) => {
    const keys = shared.map(([key, value]) => (value === null ? `no ${key}` : `${key} ${JSON.stringify(value)}`));
    return `Two rows of one child of the merge have ${keys.join(' and ')}. Merge keys must be unique, so the set ${stops}`;
  },
};

/** The whole identity of the problem's match in limit-exceeded or unchecked-source. */
export function identityOfSetProblem(problem: SetProblem): string[] {
  const { cause } = setProblems[problem.code];
  const lead = {
    limit: '',
    unseen: 'Not checked: ',
    assumed: 'Not checked: Part of the ApplicationSet could not be expanded with the values assumed here. ',
  }[cause === 'limit' || cause === 'unseen' ? cause : 'assumed'];
  const words = `${lead}${textOf(sentences, problem)}`.split(' ');
  return [words.map((word) => word.slice(word.lastIndexOf('/') + 1).replace(/\d+/g, '')).join(' ')];
}

/** What follows the set in the identity of the problem's match in generator-error. */
export function identityOfSetError(problem: SetProblem): string {
  return textOf(errors, problem);
}

function textOf(texts: Texts, problem: SetProblem): string {
  const text = texts[problem.code] ?? problem.code;
  return typeof text === 'string' ? text : text(problem.arguments as never);
}
