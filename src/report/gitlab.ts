import type { Result } from './result.ts';
import { inertJson } from './terminal.ts';
import { applicationNames } from './words.ts';

const severities = { error: 'critical', warning: 'major', notice: 'info' } as const;

/**
 * GitLab's Code Quality report. It holds old findings too, because GitLab compares with the target branch itself.
 * `prefix` is the top's path in the Git repository, with a final `/` unless it is empty.
 */
export function formatGitlab({ findings }: Result, prefix = ''): string {
  return inertJson(
    findings.map(({ rule, severity, message, help, applications, fingerprint, file, line }) => ({
      description: [message, applications.length > 0 && `In ${applicationNames(applications)}.`, help]
        .filter(Boolean)
        .join(' '),
      check_name: rule,
      fingerprint,
      severity: severities[severity],
      location: { path: prefix + file, lines: { begin: line } },
    })),
  );
}
