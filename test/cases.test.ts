import { join } from 'node:path';
import { expect } from 'vitest';
import { apps } from '../src/commands/apps.ts';
import { check } from '../src/commands/check.ts';
import { preview } from '../src/commands/preview.ts';
import { formatJson } from '../src/report/json.ts';
import { formatMarkdown } from '../src/report/markdown.ts';
import { formatPreview } from '../src/report/preview.ts';
import { formatSarif } from '../src/report/sarif.ts';
import { formatText } from '../src/report/text.ts';
import { outcomeOf } from './affected/outcome.ts';
import { cases, writeCase } from './support/cases.ts';
import { cacheOfFile } from './support/reuse.ts';
import { testWithTools } from './support/tools.ts';

const rank = ['notice', 'warning', 'error'];

function fits(finding, label, least, places) {
  const [first, last] = label.lines ?? [1, Infinity];
  return (
    finding.rule === (label.rule ?? finding.rule) &&
    rank.indexOf(finding.severity) >= rank.indexOf(label.severity ?? least) &&
    finding.message.includes(label.says ?? '') &&
    places.some(({ file, line }) => file === (label.file ?? file) && first <= line && line <= last)
  );
}

for (const each of cases) {
  testWithTools(each.name, async () => {
    const { command = ['check'], must = [], quiet = [], listed = [], absent = [] } = each;
    const { directory, base } = writeCase(each);
    const options = { directory: join(directory, command[1] ?? '.'), cache: cacheOfFile() };
    if (command[0] === 'apps') {
      expect((await apps(options)).errors.length > 0 ? 1 : 0).toBe(each.exit);
      return;
    }
    const result = await check({ ...options, base });
    if (base) expect(outcomeOf(await check({ ...options, base, affected: true }))).toEqual(outcomeOf(result));
    const { findings, unchecked } = JSON.parse(formatJson(result));
    const counted = findings.filter((finding) => finding.new !== false);
    const told = JSON.stringify([findings, unchecked], undefined, 1);

    const missed = must.filter((label) => !counted.some((it) => fits(it, label, 'notice', [it, ...it.related])));
    expect(missed, told).toEqual([]);
    expect(counted.filter((it) => quiet.some((label) => fits(it, label, 'warning', [it])))).toEqual([]);
    for (const path of listed) expect(told).toContain(path);
    if ('exit' in each) expect(result.failing.length > 0 ? 1 : 0, told).toBe(each.exit);
    if (absent.length === 0) return;
    const outputs = [
      formatJson(result),
      formatText(result, { colour: false }),
      formatMarkdown(result),
      formatSarif(result),
      formatPreview(await preview(options), 'text', false),
    ];
    for (const text of absent) expect(outputs.join('\n')).not.toContain(text);
  });
}
