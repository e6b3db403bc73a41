import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'glob';
import { expect, test } from 'vitest';
import { controllers } from '../src/kube/controllers/index.ts';
import { builtInApis } from '../src/kube/table.ts';
import { append } from '../src/lists.ts';

/** A part of src imports only from itself and from those before it. */
const layers = `limits.ts memo.ts lists.ts text.ts nearest.ts
  yaml template repo kube argo config ignore appset render fleet cluster diff findings analysis fixes drift rules affected outline report
  commands github cli exit.ts tuning.ts action.ts cli.ts`.split(/\s+/);

const layerOf = (path) => path.split('/')[0];
const imports = globSync('**/*.ts', { cwd: 'src', posix: true, ignore: '*.d.ts' }).flatMap((file) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => ({ file, name })),
);

test('every part of src has a place in the order', () => {
  expect(imports.filter(({ file }) => !layers.includes(layerOf(file)))).toEqual([]);
});

test('imports go only downward', () => {
  const upward = imports.filter(({ file, name }) => {
    const target = name.startsWith('.') ? layerOf(posix.join(posix.dirname(file), name)) : '';
    return layers.indexOf(target) > layers.indexOf(layerOf(file));
  });
  expect(upward).toEqual([]);
});

/** The files that `file` imports, directly or through others. An import of a type counts. */
function importedBy(file, direct) {
  const reached = new Set(direct.get(file));
  for (const each of reached) for (const next of direct.get(each) ?? []) reached.add(next);
  return reached;
}

test('no file imports itself by way of others', () => {
  const direct = new Map();
  for (const { file, name } of imports.filter(({ name }) => name.startsWith('.')))
    append(direct, file, posix.join(posix.dirname(file), name));

  const inCircles = [...direct.keys()].filter((file) => importedBy(file, direct).has(file));
  expect(inCircles).toEqual([]);
});

test('only the Action uses the Actions toolkit, and rules do no I/O', () => {
  expect(
    imports.filter(({ file, name }) => name.startsWith('@actions/') && !/^(github\/|action\.ts)/.test(file)),
  ).toEqual([]);
  expect(
    imports.filter(({ file, name }) => /^node:(fs|child_process|net|http)/.test(name) && file.startsWith('rules/')),
  ).toEqual([]);
});

test('no rule imports another, or opens a file of the repository', () => {
  const ruleOf = (path) => /^rules\/([\w-]+)/.exec(path)?.[1];
  const isForeign = ({ file, name }) => {
    const other = name.startsWith('.') && ruleOf(posix.join(posix.dirname(file), name));
    return other && other !== ruleOf(file);
  };
  const ofRules = imports.filter(({ file }) => ruleOf(file) && file !== 'rules/index.ts');
  expect(ofRules.filter(isForeign)).toEqual([]);
  const opens = (file) => /repo\.(text|file|readable|documents|bytes|list)\(/.test(readFileSync(`src/${file}`, 'utf8'));
  expect([...new Set(ofRules.map(({ file }) => file))].filter(opens)).toEqual([]);
});

test('only findings/doubt weighs what was assumed: no rule, analysis, fix or diff looks at it', () => {
  const files = globSync('{rules,analysis,fixes,diff}/**/*.ts', { cwd: 'src', posix: true });
  const looks = /\bassumptions?\b(?!\.ts)|Assumption|argo\/assumption\.ts|restsOn|isGuess|findings\/doubt\/(?!weighed)/;
  const codeOf = (file) => readFileSync(`src/${file}`, 'utf8').replace(/\/\*\*.*?\*\/|^\s*\/\/.*?$/gms, '');
  expect(files.filter((file) => looks.test(codeOf(file)))).toEqual([]);
  // A rule names its premises. It does not choose them by what was rendered, or by whether a stand-in is among them.
  const chooses = /premises:[^\n]*(isWhole|isStandIn|problems)/;
  expect(files.filter((file) => chooses.test(codeOf(file)))).toEqual([]);
});

test('a rule gets its unit, and asks cluster/ for the rest: none goes through the Applications of a fleet', () => {
  const files = globSync('rules/**/*.ts', { cwd: 'src', posix: true });
  const lists =
    /\b(fleet|base|head)\.(applications|declared|followed)\b|\b(applications|declared|followed)\b[^{}()]*\}(: Fleet\b| = (fleet|base|head)\b|\) *(=>|\{)(?<=repository.*))|\brendersOf\b/;
  expect(files.filter((file) => lists.test(readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
  for (const code of ['fleet.applications.map', '({ roots, declared }: Fleet)', '*repository({ applications }) {'])
    expect(code).toMatch(lists);
});

test('the API groups of controllers are named in kube/controllers only', () => {
  const groups = controllers.flatMap(({ common = {}, passiveGroups = [], kinds = {} }) => [
    ...Object.keys(common),
    ...passiveGroups,
    ...Object.keys(kinds).map((key) => key.split('/')[0]),
  ]);
  // Argo CD's own group is the subject of the product, and the groups of Kubernetes itself are known to kube/.
  const builtIn = new Set(builtInApis.map(({ group }) => group));
  const foreign = [...new Set(groups)].filter((group) => group !== 'argoproj.io' && !builtIn.has(group));
  // Copies of Argo CD's default exclusions, and sample objects.
  const ignore = ['kube/controllers/**', 'argo/cm/resource-filter.ts', 'ignore/specimens.ts'];
  const named = globSync('**/*.ts', { cwd: 'src', posix: true, ignore }).flatMap((file) => {
    const text = readFileSync(`src/${file}`, 'utf8');
    return foreign.filter((group) => text.includes(group)).map((group) => `${file}: ${group}`);
  });
  expect(named).toEqual([]);
});
