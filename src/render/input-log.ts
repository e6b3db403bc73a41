/** What a walk asked of the checkout. Paths are as they were asked for, with links unresolved. */
export class InputLog {
  readonly files = new Set<string>();
  /** A chart's README, the value files of other uses and the like: Helm loads them, but shows them only as `.Files`. */
  readonly spareFiles = new Set<string>();
  /** Looked for, whether or not they were found. */
  readonly probed = new Set<string>();
  /** Whether what lies further below counts too, by directory. */
  readonly listings = new Map<string, boolean>();

  list(directory: string, recursive: boolean): void {
    this.listings.set(directory, recursive || this.listings.get(directory) === true);
  }
}
