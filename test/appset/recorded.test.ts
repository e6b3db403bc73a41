import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isStandInRow } from '../../src/appset/assumptions.ts';
import { setProblems } from '../../src/appset/problems.ts';
import { parseDocuments } from '../../src/yaml/parse.ts';
import { canonical } from '../../src/yaml/value.ts';
import { expandSet } from './support.ts';

// Each case holds what `argocd appset generate` 3.4.3 answered.
const top = join(import.meta.dirname, 'cases');
const cases = readdirSync(top).flatMap((topic) => readdirSync(join(top, topic)).map((name) => `${topic}/${name}`));
const read = (...path) => readFileSync(join(...path), 'utf8');

function filesIn(folder) {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), read(path)]));
}

const comparable = (applications) =>
  applications
    .map(({ metadata: { namespace, ...metadata }, spec }) => ({ metadata, spec }))
    .sort((a, b) => (canonical(a) < canonical(b) ? -1 : 1));

describe.each([
  ['a complete list of clusters', true],
  ['cluster Secrets and stand-ins', false],
])('with %s', (_, clustersComplete) => {
  // Of an incomplete list of clusters, nobody can say that a selector matches none.
  test.each(cases.filter((name) => clustersComplete || name !== 'flat-list/none'))('%s', (name) => {
    const folder = join(top, name);
    const secrets = existsSync(join(folder, 'clusters.yaml')) ? parseDocuments(read(folder, 'clusters.yaml')) : [];
    const { applications, problems } = expandSet(read(folder, 'appset.yaml'), {
      files: filesIn(join(folder, 'repo')),
      secrets: secrets.map(({ value }) => value),
      locality: () => 'here',
      clustersComplete,
    });
    const recorded = JSON.parse(read(folder, 'result.json')).generate;
    const real = applications.filter((each) => !isStandInRow(each)).map(({ value }) => value);
    expect(problems.map(({ code }) => setProblems[code].cause)).toEqual(
      recorded.error ? [expect.stringMatching(/syntax|files|values/)] : [],
    );
    expect(comparable(real)).toEqual(comparable(recorded.applications ?? []));
  });
});
