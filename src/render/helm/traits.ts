import { posix } from 'node:path';
import { Memo } from '../../memo.ts';
import type { TextFile } from '../../yaml/origin.ts';
import type { Stage } from '../stage.ts';
import { chartsIn, codeOf } from './chart.ts';
import type { Chart } from './model.ts';

/** A function's name in an action, and not a field or a variable that is called alike. */
function calls(names: string): (text: string) => boolean {
  const pattern = new RegExp(`(?<![\\w.$"-])(${names})(?![\\w"-])`);
  return (text) =>
    text
      .split('{{')
      .slice(1)
      .some((rest) => !/^-?\s*\/\*/.test(rest) && pattern.test(rest.split('}}', 1)[0] ?? ''));
}

/** What template code may do, as far as its text shows. A needless yes costs only time. */
const traits = {
  seesName: (text: string) => /\bRelease\b(?!\.(Namespace|Service|Revision|Is))/.test(text),
  seesNamespace: (text: string) => /\bRelease\b(?!\.(Name|Service|Revision|IsInstall|IsUpgrade)\b)/.test(text),
  readsFiles: (text: string) => /\bFiles\b/.test(text),
  asksForApis: (text: string) => /\bAPIVersions\b/.test(text),
  readsClock: calls('now|ago|date|dateInZone|date_in_zone|htmlDate|htmlDateInZone'),
  drawsRandom: calls('rand[A-Z]\\w*|gen[A-Z]\\w*|uuidv4|shuffle|htpasswd|bcrypt|encryptAES'),
  looksUp: calls('lookup'),
};

type Trait = keyof typeof traits;
export const callsLookup = traits.looksUp;

const known = new Memo<boolean>();

function chartHas(chart: Chart, trait: Trait): boolean {
  const key = `${trait} ${chart.files.length} ${chart.directory}`;
  return known.get(chart.tree.repo, key, () => codeOf(chart).some(traits[trait]));
}

/** Whether the stage's charts have the trait, or anything that `tpl` can run: its other files, and `settings`. */
export function usesTrait({ charts, texts }: Stage, settings: string, trait: Trait): boolean {
  if (charts.length === 0) return false;
  return (
    charts.flatMap(chartsIn).some((chart) => chartHas(chart, trait)) ||
    [...texts].some((file) => known.get(file, trait, () => traits[trait](file.text))) ||
    traits[trait](settings)
  );
}

/** Whether `wanted` holds for the templates, or for a definition that they include. */
export function reaches(files: readonly TextFile[], top: Chart, wanted: (code: string) => boolean): boolean {
  const templates = chartsIn(top).flatMap(({ tree, directory, files: names }) =>
    names.flatMap((name) => (name.startsWith('templates/') && tree.repo.readable(posix.join(directory, name))) || []),
  );
  const definitions = templates.flatMap(({ text }) =>
    text
      .split(/\bdefine\s+(?=")/)
      .slice(1)
      .map((body) => ({ name: body.slice(0, body.indexOf('"', 1) + 1), body })),
  );
  const reached = new Set(files.filter(({ path }) => !posix.basename(path).startsWith('_')).map(({ text }) => text));
  for (const text of reached) {
    if (wanted(text)) return true;
    for (const { name, body } of definitions) if (text.includes(name)) reached.add(body);
  }
  return false;
}
