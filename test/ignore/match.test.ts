import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resourcesMatching, ruleMatches, rulesMatching } from '../../src/ignore/index.ts';
import { rules as allRules } from '../../src/rules/index.ts';
import { checkFolder } from '../support/check.ts';
import { application } from '../support/manifests.ts';
import { writeTree } from '../support/tree.ts';

test('the index finds what a search finds, in the same order', () => {
  const ids = (kinds, names) => {
    const [group, namespace] = [fc.constant(''), fc.constantFrom('', 'shop')];
    const id = fc.record({ group, namespace, kind: fc.constantFrom(...kinds), name: fc.constantFrom(...names) });
    return fc.array(id, { minLength: 16, maxLength: 30 });
  };
  const property = fc.property(
    ids(['A', 'B', '*', 'A*', ''], ['', 'a', 'b']),
    ids(['A', 'Ab', ''], ['', 'a']),
    (rules, all) => {
      for (const rule of rules)
        expect(resourcesMatching(rule, all)).toEqual(all.filter((each) => ruleMatches(rule, each)));
      for (const each of all)
        expect(rulesMatching(rules, each)).toEqual(rules.filter((rule) => ruleMatches(rule, each)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

/** Every comparison of an ignore rule with a resource reads the rule's name. */
async function readsOfRules(length) {
  const names = Array.from({ length }, (_, index) => `c${index}`);
  const ignoreDifferences = names.map((name) => ({ kind: 'ConfigMap', name, jsonPointers: ['/data/a'] }));
  const resources = names.map((name) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name },
    data: { a: 'b', c: 'd' },
  }));
  let reads = 0;
  const countReads = ({ ignoreRules }) => {
    for (const rule of ignoreRules) {
      const { name } = rule;
      const get = () => {
        reads++;
        return name;
      };
      Object.defineProperty(rule, 'name', { get });
    }
    return [];
  };
  const folder = writeTree({ 'app.yaml': application('web', { ignoreDifferences }), 'web/all.yaml': resources });
  await checkFolder(folder, {}, [
    { id: 'count-reads', severity: 'notice', page: '', application: countReads },
    ...allRules,
  ]);
  return reads;
}

test('ten times the named rules and resources take at most twelve times the comparisons', async () => {
  const few = await readsOfRules(20);
  expect(few).toBeGreaterThan(20);
  expect(await readsOfRules(200)).toBeLessThanOrEqual(12 * few);
});
