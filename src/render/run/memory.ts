import { readdirSync, readFileSync } from 'node:fs';

/** The resident memory of a process and of those that it started. Zero where there is no /proc. */
export function memoryOf(pid: number | string): number {
  try {
    const kibibytes = readFileSync(`/proc/${pid}/status`, 'utf8').match(/^VmRSS:\s*(\d+)/m)?.[1] ?? 0;
    return childrenOf(pid).reduce((sum, child) => sum + memoryOf(child), Number(kibibytes) * 1024);
  } catch {
    return 0;
  }
}

function childrenOf(pid: number | string): string[] {
  return readdirSync(`/proc/${pid}/task`).flatMap((task) => {
    try {
      return readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [];
    } catch {
      return [];
    }
  });
}
