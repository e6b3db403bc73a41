import { Memo } from '../../memo.ts';
import { at, type Json, type KeyPath, listAt, nestedKeysOf, objectAt, stringAt } from '../../yaml/value.ts';
import { chartsIn, codeOf, dependencyFileOf, documentOf } from './chart.ts';
import type { Chart } from './model.ts';

/** What a chart's text shows of the values that it takes. Nothing is rendered to find out. */
export interface ValueUse {
  /** The keys under which its dependencies get their values, each with its chart if that is in sight. */
  dependencies: ReadonlyMap<string, Chart | undefined>;
  /** The top-level keys that it may read itself; undefined when a template may read any. */
  ownKeys: ReadonlySet<string> | undefined;
  /** Every `.Values.a.b` in its own templates. */
  paths: readonly (readonly string[])[];
}

const known = new Memo<ValueUse>();

export function valueUseOf(chart: Chart): ValueUse {
  // A chart is loaded anew for each set of values, which may also switch dependencies off.
  const key = [chart.directory, ...chart.subcharts.flatMap(({ names }) => names)].join('\n');
  return known.get(chart.tree.repo, key, () => {
    const declared = listAt(dependencyFileOf(chart).document?.value, 'dependencies');
    const dependencies = dependenciesOf(chart, declared);
    const code = codeOf(chart).join('\n');
    // A helper that is defined in a dependency reads the values of the chart that calls it.
    const borrows = callsForeignHelper(code);
    const reach = borrows ? chartsIn(chart).flatMap(codeOf).join('\n') : code;
    const isOpen = takesAllValues(reach) || (borrows && [...dependencies.values()].includes(undefined));
    const conditions = declared.flatMap((each) => stringAt(each, 'condition').split(','));
    const keys = [...valuePathsIn(reach), ...conditions.map((each) => each.trim().split('.'))].map(
      ([first = '']) => first,
    );
    return {
      dependencies,
      ownKeys: isOpen ? undefined : new Set(['global', 'tags', ...keys]),
      paths: valuePathsIn(code),
    };
  });
}

/** The keys that the chart's defaults, its templates or its dependencies have in the map at `path`. */
export function knownKeysAt(chart: Chart, path: KeyPath): string[] {
  const { dependencies, paths } = valueUseOf(chart);
  const subchart = dependencies.get(String(path[0]));
  return [
    ...Object.keys(objectAt(at(documentOf(chart, 'values.yaml')?.value, ...path))),
    ...paths.flatMap((each) => (path.every((key, index) => each[index] === key) ? (each[path.length] ?? []) : [])),
    ...(path.length === 0 ? dependencies.keys() : []),
    ...(subchart ? knownKeysAt(subchart, path.slice(1)) : []),
  ];
}

/**
 * How many keys of the path, from the top, a template names or the defaults have. Below a map that a template takes
 * whole, as into a variable, any key that one names counts.
 */
export function knownDepth(chart: Chart, path: readonly string[], hasOwnDefaults = true): number {
  const { dependencies, paths } = valueUseOf(chart);
  const subchart = dependencies.get(path[0] ?? '');
  const defaults = hasOwnDefaults ? documentOf(chart, 'values.yaml')?.value : undefined;
  const depthWhile = (has: (key: string, index: number) => boolean) => {
    const index = path.findIndex((key, depth) => !has(key, depth));
    return index < 0 ? path.length : index;
  };
  return Math.max(
    depthWhile((_, depth) => at(defaults, ...path.slice(0, depth + 1)) !== undefined),
    subchart ? 1 + knownDepth(subchart, path.slice(1)) : 0,
    paths.reduce(
      (most, each) =>
        Math.max(
          most,
          depthWhile((key, depth) => each[depth] === key || (depth >= each.length && mentionsKey(chart, key))),
        ),
      0,
    ),
  );
}

/** Whether a template of the chart or its dependencies has the key as a field or in quotes, under whatever parent. */
export function mentionsKey(chart: Chart, key: string): boolean {
  const isIn = (code: string) =>
    code.includes(`"${key}"`) ||
    code
      .split(`.${key}`)
      .slice(1)
      .some((rest) => !/^\w/.test(rest));
  return chartsIn(chart).some((each) => codeOf(each).some(isIn));
}

export function valuePathsIn(code: string): string[][] {
  return Array.from(code.matchAll(/\.Values(?:\.([\w.]+)| +"([^"]+)")/g), ([, dotted, quoted = '']) =>
    dotted ? dotted.split('.') : [quoted],
  );
}

function dependenciesOf({ subcharts }: Chart, declared: readonly Json[]): Map<string, Chart | undefined> {
  const keys = declared.map((each) => stringAt(each, 'alias') || stringAt(each, 'name'));
  const listed = [...keys, ...declared.map((each) => stringAt(each, 'name'))];
  const unlisted = subcharts.flatMap(({ names: [name = ''] }) => (listed.includes(name) ? [] : [name]));
  return new Map([...keys, ...unlisted].map((key) => [key, subcharts.find(({ names }) => names.includes(key))]));
}

function takesAllValues(code: string): boolean {
  return /\.Values\b(?!\.\w| +")|\.Values\.AsMap|"Values"/.test(code);
}

function callsForeignHelper(code: string): boolean {
  const namesAfter = (verb: RegExp) => Array.from(code.matchAll(verb), ([, name]) => name);
  const defined = new Set(namesAfter(/\bdefine\s+"([^"]+)"/g));
  return namesAfter(/\b(?:include|template)\s+"([^"]+)"/g).some((name) => !defined.has(name));
}

/** Every key of its defaults and of its dependencies', at any depth of maps, with its value. Its own values for a dependency are left out. */
export function defaultsOf(chart: Chart): { path: readonly string[]; value: Json }[] {
  const inherited = [...valueUseOf(chart).dependencies].flatMap(([key, dependency]) =>
    (dependency ? defaultsOf(dependency) : []).map(({ path, value }) => ({ path: [key, ...path], value })),
  );
  const own = nestedKeysOf(documentOf(chart, 'values.yaml')?.value);
  return [...own.filter(({ path: [first = ''] }) => !valueUseOf(chart).dependencies.has(first)), ...inherited];
}
