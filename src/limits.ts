const MiB = 1024 * 1024;

/** Every limit on untrusted input. docs/security.md states them. */
export const limits = {
  fileBytes: 32 * MiB,
  renderBytes: 128 * MiB,
  renderMilliseconds: 90_000,
  yamlDepth: 200,
  yamlAliasNodes: 1_000_000,
  applications: 50_000,
  applicationDepth: 20,
  /** Of blocks, parentheses, template calls and values. It keeps every recursion well within the stack. */
  templateDepth: 250,
  templateSteps: 1_000_000,
  templateBytes: 8 * MiB,
  jqMilliseconds: 1000,
} as const;

/** Input went past a limit. The message names the limit; whoever catches it knows the place. */
export class LimitError extends Error {}

export function mebibytes(bytes: number): string {
  return `${bytes / MiB} MiB`;
}
