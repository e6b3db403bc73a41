import { posix } from 'node:path';
import type { Repo } from '../repo/repo.ts';
import { type Located, placeOf } from '../yaml/origin.ts';
import type { Expansion } from './model.ts';

/** Where no action of the chart's template moves the dot, no values can fill a bare `{{.name}}`. */
export function eatenByHelm(repo: Repo, set: Located): ReturnType<Expansion['eatenByHelm']> {
  const { file } = placeOf(set.origin);
  const [chart = '', inside] = `./${file}`.split('/templates/');
  if (inside === undefined || repo.kind(posix.join(chart, 'Chart.yaml')) !== 'file') return [];
  const text = repo.readable(file)?.text ?? '';
  if (/{{-? *(range|with|define|block)\b/.test(text)) return [];
  return text.split('\n').flatMap((line, index) => {
    const placeholder = /^[^`{]*({{ ?\.[a-z]\w* ?}})/.exec(line)?.[1];
    return placeholder ? { file, line: index + 1, placeholder } : [];
  });
}
