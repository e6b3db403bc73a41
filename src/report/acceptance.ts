import { settingsFile } from '../config/settings.ts';
import { entryFields, fewestEntries } from '../findings/acceptance.ts';
import type { Finding } from '../findings/finding.ts';
import type { Fleet } from '../fleet/model.ts';
import type { Repeats } from '../outline/model.ts';
import { linesOf } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';
import type { Result } from './result.ts';

/** What to paste, and where. */
export interface Acceptance {
  /** Follows "add this". */
  where: string;
  yaml: string;
}

const mostEntries = 40;

/** The lines that accept the findings, fitted to the settings file as it stands. Undefined when they are too many. */
export function acceptanceOf(findings: readonly Finding[], fleet: Fleet): Acceptance | undefined {
  const entries = fewestEntries(findings.flatMap(({ acceptedBy }) => acceptedBy));
  if (entries.length === 0 || entries.length > mostEntries) return undefined;
  const { settingsOrigin, writtenSettings, repo } = fleet;
  const file = settingsOrigin ? placeOf(settingsOrigin).file : `${settingsFile} in the repository root`;
  const fields = entries.map(entryFields);
  const items = (indent: string) =>
    fields.map((lines) => `${indent}- ${lines.join(`\n${indent}  `)} # say why`).join('\n');
  if (!settingsOrigin) return { where: `to ${file}`, yaml: `suppress:\n${items('  ')}` };

  const lines = linesOf(repo.text(file));
  const key = lines.findIndex((line) => line.startsWith('suppress:'));
  if (key < 0 && writtenSettings.suppress.length === 0)
    return { where: `to ${file}`, yaml: `suppress:\n${items('  ')}` };
  if (/^suppress:\s*\[/.test(lines[key] ?? '')) {
    const yaml = fields.map((each) => `{${each.join(', ')}},`).join(' ');
    return { where: `right after "suppress: [" in ${file}, with your reason`, yaml };
  }
  const next = lines.slice(key + 1).find((line) => /^\s*[^\s#]/.test(line));
  return { where: `right below "suppress:" in ${file}`, yaml: items(/^ *(?=-)/.exec(next ?? '')?.[0] ?? '  ') };
}

/** Whoever is stopped by the check may never have read the manual. So a finding that fails it says how to accept it. */
export function acceptanceIn({ failing, fleet }: Result): (findings: Repeats) => Acceptance | undefined {
  const fails = new Set(failing);
  return (findings) => (fails.has(findings[0]) || findings[0].briefHelp ? acceptanceOf(findings, fleet) : undefined);
}
