// Seeded mutations of valid resources. They know nothing of the field table, so that they can test it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

// The round trip through JSON gives each alias a copy of its own.
const text = JSON.stringify(parse(readFileSync(join(import.meta.dirname, 'seeds.yaml'), 'utf8')));
const [crd, ...seeds] = JSON.parse(text);

export { crd };

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isField = ({ parent }) => isMap(parent);
const longText = 'x'.repeat(64);

/** For each class: where it can act, and what it does there. `pick` chooses from a list. */
const classes = {
  'unknown field': {
    suits: isField,
    change({ parent, key, value, above }, pick) {
      const way = pick(['add', 'misspell', 'capitalise', 'outdent']);
      if (way !== 'add') delete parent[key];
      const name = {
        add: 'marker',
        misspell: `${key}s`,
        capitalise: key[0].toUpperCase() + key.slice(1),
        outdent: key,
      }[way];
      (way === 'outdent' && above && !(key in above) ? above : parent)[name] = value;
    },
  },
  'wrong type': {
    suits: () => true,
    change({ parent, key, value }, pick) {
      const others = ['7', 7, 1.5, true, ['text'], { name: 'text' }];
      parent[key] = pick(others.filter((other) => typeof other !== typeof value || isMap(other) !== isMap(value)));
    },
  },
  'bad enum': {
    suits: ({ value }) => typeof value === 'string' && /^[A-Z][A-Za-z]+$/.test(value),
    change({ parent, key, value }, pick) {
      parent[key] = pick([value.toLowerCase(), value.slice(0, -1), 'Sometimes']);
    },
  },
  'bad quantity': {
    suits: ({ path, value }) => !isMap(value) && /requests|limits|hard|capacity|sizeLimit|averageValue/.test(path),
    change({ parent, key }, pick) {
      parent[key] = pick(['1GB', '512MB', '1gi', '100 m', '2K', '1,5', 'lots', '', '1e3', '.5', '64Ki']);
    },
  },
  removed: {
    suits: () => true,
    change: ({ parent, key }) => (isMap(parent) ? delete parent[key] : parent.splice(key, 1)),
  },
  emptied: {
    suits: () => true,
    change({ parent, key, value }, pick) {
      parent[key] = pick([null, isMap(value) ? {} : Array.isArray(value) ? [] : value.constructor()]);
    },
  },
  'odd value': {
    suits: ({ value }) => typeof value === 'string' || typeof value === 'number',
    change({ parent, key, value }, pick) {
      const texts = [
        `${value}_A`,
        `${value}.b`,
        `1${value}`,
        `${value}:c`,
        `${value}-`,
        `${value} d`,
        value + longText,
        '80',
      ];
      parent[key] = pick(typeof value === 'number' ? [-1, 0, 20, 70_000, 2 ** 32] : texts);
    },
  },
  'odd key': {
    suits: ({ path }) => /(labels|annotations|[sS]elector|[dD]ata)\.[^.]+$/.test(path),
    change({ parent, key, value }, pick) {
      parent[pick([`a/b/${key}`, `${key} x`, `Example.com/${key}`, `.${key}`, key + longText])] = value;
    },
  },
  repeated: {
    suits: ({ parent }) => Array.isArray(parent),
    change: ({ parent, value }) => parent.push(structuredClone(value)),
  },
};

export const headlineClasses = ['unknown field', 'wrong type', 'bad enum', 'bad quantity'];

function spotsIn(parent, prefix, above) {
  return Object.entries(parent).flatMap(([key, value]) => {
    if (prefix === '' && (key === 'apiVersion' || key === 'kind')) return [];
    const path = `${prefix}${key}`;
    const inner = typeof value === 'object' ? spotsIn(value, `${path}.`, isMap(parent) ? parent : above) : [];
    return [{ parent, key, value, path, above }, ...inner];
  });
}

/** Always the same ones for one seed. Each object has a name of its own. */
export function mutations(count, seed) {
  let state = seed;
  const pick = (list) => {
    state = (state * 48_271) % 2_147_483_647;
    return list[state % list.length];
  };
  // Kinds with many fields come up more often, though not so often as to crowd out the rest.
  const weighted = seeds.flatMap((each) => Array(Math.ceil(Math.sqrt(spotsIn(each, '').length))).fill(each));
  const made = [];
  while (made.length < count) {
    const object = structuredClone(pick(weighted));
    const name = `case-${made.length}`;
    object.metadata = { name, ...object.metadata };
    const type = pick(Object.keys(classes));
    const spot = pick(spotsIn(object, '').filter(classes[type].suits));
    if (!spot) continue;
    classes[type].change(spot, pick);
    made.push({ name, type, path: spot.path, serverSide: pick([false, true]), object });
  }
  return made;
}

/** A repository with one Application for the CRD and one for each mutant. */
export function filesOf(mutants, repoURL) {
  const files = [{ name: 'crd', object: crd }, ...mutants].flatMap(({ name, object, serverSide }) => {
    const spec = {
      project: 'default',
      source: { repoURL, path: name },
      destination: { name: 'in-cluster', namespace: 'default' },
      syncPolicy: { syncOptions: serverSide ? ['ServerSideApply=true'] : [] },
    };
    return [
      [`apps/${name}.yaml`, { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: { name }, spec }],
      [fileOf({ name }), object],
    ];
  });
  return Object.fromEntries(files.map(([path, value]) => [path, JSON.stringify(value)]));
}

export function fileOf({ name }) {
  return `${name}/resource.yaml`;
}
