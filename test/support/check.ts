import { expect } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { repoURL } from './manifests.ts';
import { cacheOfFile } from './reuse.ts';
import { commit, scratch, writeTree } from './tree.ts';

/** Checks a folder through the whole pipeline. Each finding also gets `source`, the trimmed text of its line. */
export async function checkFolder(directory, options = {}, rules = undefined) {
  const cache = !options.remote && cacheOfFile();
  const result = await check({ directory, repoUrls: [repoURL], cache, ...options }, rules);
  const sourceOf = ({ file, line }) => result.repo.readable(file)?.text.split('\n')[line - 1]?.trim();
  return { ...result, findings: result.findings.map((finding) => ({ ...finding, source: sourceOf(finding) })) };
}

export function checkTree(files, options = {}) {
  return checkFolder(writeTree(files), options);
}

/** Commits `before`, writes `after` over it, and checks the change. */
export function checkChange(before, after, rules = undefined) {
  const folder = scratch();
  const base = commit(folder, before);
  return checkFolder(writeTree(after, folder), { base }, rules);
}

/** What one rule finds in a tree. */
export async function findingsOf(rule, files) {
  return (await checkFolder(writeTree(files), {}, [rule])).findings;
}

/** The errors and warnings that a change brings, but for those on what was not checked. `--affected` must give the same. */
export async function broughtBy(before, after) {
  const folder = scratch();
  const base = commit(folder, before);
  writeTree(after, folder);
  const run = async (affected) =>
    (await checkFolder(folder, { base, affected })).findings
      .filter((each) => each.new && each.severity !== 'notice' && each.rule !== 'unchecked-source')
      .map(({ rule, severity, file, source, message, help }) => ({ rule, severity, file, source, message, help }));
  const found = await run(false);
  expect(await run(true)).toEqual(found);
  return found;
}

/** What `broughtBy` gives for one warning of the rule whose message or help has these words, or for none. */
export function expectWarning(found, rule, words) {
  const told = found.map((each) => `${each.severity} ${each.rule}: ${each.message} ${each.help}`);
  expect(told).toEqual(words ? [expect.stringContaining(words)] : []);
  if (words) expect(found).toMatchObject([{ rule, severity: 'warning' }]);
}
