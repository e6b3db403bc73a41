/** On Windows the tools write paths with backslashes. */
export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** A tool's message as it would be on any machine: its paths count from `folder`, and have slashes. */
export function withRelativePaths(message: string, folder: string): string {
  const [first = '', ...rest] = message.split(folder);
  const relative = (text: string) => text.replace(/^[\\/]([^\s'"]*)/, (_, path: string) => withSlashes(path));
  return first + rest.map(relative).join('');
}
