import type { Repo } from '../../repo/repo.ts';
import type { LocatedDuplicate } from '../../yaml/documents.ts';

/** A template that pastes specific values after general ones repeats keys on purpose. Nobody wrote those twice. */
export function isAssembled(duplicate: LocatedDuplicate, repo: Repo): boolean {
  const { lost, kept } = duplicate.places();
  const text = repo.text(kept.file);
  if (!text.includes('{{')) return false;
  const key = String(duplicate.path.at(-1));
  const startsWithKey = (line: string) =>
    line
      .replace(/^[\s"'-]+/, '')
      .replace(/["']/, '')
      .startsWith(`${key}:`);
  const lines = text.split('\n');
  return lost.line === kept.line || ![lost, kept].every(({ line }) => startsWithKey(lines[line - 1] ?? ''));
}
