const MiB = 1024 * 1024;

/** Every limit on untrusted input. docs/security.md states them. */
export const limits = {
  fileBytes: 32 * MiB,
  renderBytes: 128 * MiB,
  renderMilliseconds: 90_000,
  /** Of a step that has no limit of its own: a git command, which may fetch in a partial clone, or loading jq. */
  stallMilliseconds: 300_000,
  /** A template can ask for any amount of memory before it prints a byte. */
  renderMemoryBytes: 900 * MiB,
  /** Links can make a few folders look like very many. */
  chartFiles: 100_000,
  subchartDepth: 10,
  kustomizationDepth: 100,
  pluginConfigFiles: 1000,
  linksInPath: 40,
  fetchedRepositoryBytes: 512 * MiB,
  /** Of downloads that name further downloads. */
  downloadDepth: 20,
  yamlDepth: 200,
  yamlAliasNodes: 1_000_000,
  /** Of a file or a render's output. src/yaml/size.ts says what a mark is. */
  yamlMarks: 1_200_000,
  yamlDocumentMarks: 400_000,
  /** Of text that needs a full syntax tree: to explain an error, to take what only Go takes, or to be edited. */
  yamlTreeMarks: 250_000,
  yamlDocuments: 50_000,
  yamlRepeatedKeys: 10_000,
  applications: 50_000,
  /** Of one set. Rows that a post-selector or a merge drops still cost time. */
  generatorRows: 500_000,
  applicationDepth: 20,
  /** Of the edited charts, kustomizations and folders that no Application deploys. */
  loneSources: 20,
  /** Of blocks, parentheses, template calls and values. It keeps every recursion well within the stack. */
  templateDepth: 250,
  templateSteps: 1_000_000,
  /** Of all the sets of a run, not counting the first `setTemplateSteps` of each. */
  runTemplateSteps: 30_000_000,
  setTemplateSteps: 100_000,
  templateBytes: 8 * MiB,
  jqMilliseconds: 1000,
  /** For an expression that is slow on every object, though within the limit on each. */
  jqOvertimeMilliseconds: 10_000,
  /** Fixed by the build of jq-wasm. */
  jqMemoryBytes: 256 * MiB,
} as const;

/** Input went past a limit. The message names the limit; whoever catches it knows the place. */
export class LimitError extends Error {}

export function mebibytes(bytes: number): string {
  return `${bytes / MiB} MiB`;
}
