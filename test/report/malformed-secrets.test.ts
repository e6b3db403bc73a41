import fc from 'fast-check';
import { expect } from 'vitest';
import { selfHealing, settings } from '../github/shop.ts';
import { checkTree } from '../support/check.ts';
import { application, deployment, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';
import { leaks, outputs } from './leaks.ts';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 2);

const pem = (word) => [
  '-----BEGIN PRIVATE KEY-----',
  word.repeat(5),
  `${word}+/a`,
  `${word}==`,
  '-----END PRIVATE KEY-----',
];

/** Lines of an env file, or literals, that are not `NAME=value`. */
const variables = [
  (word) => [`DB_PASSWORD: ${word}`],
  (word) => [`DB_PASSWORD:${word}`],
  (word) => [`DB_PASSWORD ${word}`],
  (word) => [`db: "${word}"`],
  (word) => [`DB_PASSWORD: ${word}=a`],
  (word) => [word],
  (word) => [`${word}=`],
  (word) => [`${word}==`],
  (word) => [word, word],
  (word) => [`=${word}`],
  (word) => [`export DB=${word}`],
  (word) => [`postgres://app:${word}@db/app?ssl=on`],
  (word) => ['{', `  "a": "${word}"`, '}'],
  (word) => pem(word),
  (word) => `KEY="${pem(word).join('\n')}"`.split('\n'),
];

/** What follows `stringData:` or `data:`. */
const sections = [
  (word) => ` {password:${word}}`,
  (word) => ` {a:${word}, b: c}`,
  (word) => ` {a:${word}, a:${word}}`,
  (word) => ` {a=${word}}`,
  (word) => ` {a: b,${word}}`,
  (word) => ` {${word}}`,
  (word) => ` ${word}`,
  (word) => ` [${word}]`,
  (word) => `\n  a:${word}`,
  (word) => `\n  a: b\n  c:${word}`,
  (word) => `\n  a=${word}:`,
  (word) => `\n  ${word}:`,
  (word) => `\n  a: {${word}}`,
  (word) => `\n  a: {b:${word}}`,
  (word) => `\n  - a: ${word}`,
  (word) => `\na: ${word}`,
  (word) => `\n  a: |\n${pem(word).join('\n')}`,
];

const secretText = (field, section, isImmutable) =>
  `apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nimmutable: ${isImmutable}\n${field}:${section}\n`;
const kustomization = (fields) => ({ 'kustomization.yaml': { resources: ['web.yaml'], ...fields } });
const chart = { 'Chart.yaml': { apiVersion: 'v2', name: 'x', version: '1.0.0' } };

/** Each gives a source's files for a secret, or for none. */
const inGenerator = fc
  .record({
    spoil: fc.constantFrom(...variables),
    file: fc.constantFrom('s.env', 's.env', 'db.yaml', undefined),
    isFixed: fc.boolean(),
    immutable: fc.boolean(),
  })
  .map(({ spoil, file, isFixed, immutable }) => (word) => {
    const lines = ['USER=shop', ...(word ? spoil(word) : [])];
    const options = { disableNameSuffixHash: isFixed, immutable };
    const generator = { name: 's', options, ...(file ? { envs: [file] } : { literals: lines }) };
    return { ...kustomization({ secretGenerator: [generator] }), [file ?? 's.env']: `${lines.join('\n')}\n` };
  });
const inManifest = fc
  .record({
    spoil: fc.constantFrom(...sections),
    field: fc.constantFrom('stringData', 'data'),
    immutable: fc.boolean(),
    through: fc.constantFrom('directory', 'directory', 'resource', 'patch', 'chart'),
  })
  .map(({ spoil, field, immutable, through }) => (word) => {
    const sound = secretText(field, ' {user: c2hvcA==}', immutable);
    const text = word ? secretText(field, spoil(word), immutable) : sound;
    if (through === 'directory') return { 's.yaml': text };
    if (through === 'chart') return { ...chart, 'templates/s.yaml': text };
    const patches = through === 'patch' ? [{ patch: text }] : [];
    return {
      ...kustomization({ resources: ['web.yaml', 's.yaml'], patches }),
      's.yaml': through === 'patch' ? sound : text,
    };
  });

const ignoring = (fields) => [{ kind: 'Secret', ...fields }];
const source = fc.record({
  filesFor: fc.oneof(inGenerator, inManifest),
  /** Whether the base and the head have a secret. */
  sides: fc.constantFrom([false, true], [true, true], [true, false]),
  ignoreDifferences: fc.constantFrom(
    [],
    ignoring({ jsonPointers: ['/data'] }),
    ignoring({ name: 's', jsonPointers: ['/data/other', '/stringData'] }),
    ignoring({ jqPathExpressions: ['.data[]'] }),
  ),
  syncOptions: fc.subarray(['ServerSideApply=true', 'RespectIgnoreDifferences=true']),
  alphabet: fc.constantFrom('abcdefghijklmnopqrstuvwxyz', 'abcdefghijkLMNOPQRSTUVW0123456789'),
  digits: fc.array(fc.nat(999), { minLength: 20, maxLength: 20 }),
});

/** It asks the Secret for a key that it lacks, so that a finding may list those that it has. */
function reader() {
  const value = deployment('web');
  value.spec.template.spec.containers[0].env = [
    { name: 'A', valueFrom: { secretKeyRef: { name: 's', key: 'other' } } },
  ];
  return value;
}

function planted(sources) {
  const [trees, secrets] = [[{ ...settings }, { ...settings }], new Map()];
  for (const [index, { filesFor, sides, ignoreDifferences, syncOptions, alphabet, digits }] of sources.entries()) {
    const name = `s${index}`;
    for (const [side, tree] of trees.entries()) {
      const letters = digits.slice(side * 10, side * 10 + 10).map((digit) => alphabet[digit % alphabet.length]);
      const word = sides[side] && `zq${letters.join('')}`;
      const files = { 'web.yaml': reader(), ...filesFor(word) };
      if (word) secrets.set(word, toYaml(filesFor(word)));
      for (const [path, content] of Object.entries(files)) tree[`${name}/${path}`] = content;
      tree[`apps/${name}.yaml`] = application(name, {
        source: { repoURL, path: name },
        destination: { name: 'in-cluster', namespace: name },
        syncPolicy: { ...selfHealing, syncOptions },
        ignoreDifferences,
      });
    }
  }
  return { before: trees[0], after: trees[1], secrets, [fc.toStringMethod]: () => `${sources.length} sources` };
}

testWithTools(
  'no command prints a secret of a malformed Secret, env file or generator',
  async () => {
    const fleets = fc.array(source, { minLength: 60, maxLength: 60 }).map(planted);
    const property = fc.asyncProperty(fleets, async ({ before, after, secrets }) => {
      const folder = scratch();
      const base = commit(folder, before);
      const text = await outputs(writeTree(after, folder), base);
      expect(leaks(text, secrets)).toEqual([]);
      expect(text.includes('ata.******** of Secret')).toBe(true);
    });
    // A leak names its own source, and shrinking would render them all many times over.
    await fc.assert(property, { seed, numRuns, endOnFailure: true, unbiased: true });
  },
  600_000,
);

testWithTools('a finding about a masked key stands on its line of the env file', async () => {
  const { findings } = await checkTree({
    'app.yaml': application('db'),
    'db/kustomization.yaml': { secretGenerator: [{ name: 's', envs: ['s.env'] }] },
    'db/s.env': 'USER=shop\n  DB_PASSWORD: hunter2\n',
  });
  const message = expect.stringContaining('data.DB_PASSWORD: ******** of Secret');
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
    { file: 'db/s.env', line: 2, message },
  ]);
});
