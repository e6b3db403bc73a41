// Reads a checkout of k8s.io/api into what an API server would say of itself, for a version whose server cannot be had.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'glob';

const basics = {
  string: { type: 'string' },
  bool: { type: 'boolean' },
  int32: { type: 'integer' },
  int64: { type: 'integer' },
  float64: { type: 'number' },
  '[]byte': { type: 'string', format: 'byte' },
};
/** Those of apimachinery that are plain text. */
const texts = ['UID', 'ConditionStatus', 'StatusReason'];

const markers = (comment, name) =>
  Array.from(comment.matchAll(new RegExp(`^\\s*// \\+${name}(?:=(\\S+))?\\s*$`, 'gm')), ([, value]) => value ?? true);

function readPackage(checkout, folder) {
  const read = (name) =>
    existsSync(join(checkout, folder, name)) ? readFileSync(join(checkout, folder, name), 'utf8') : '';
  const text = read('types.go');
  const imports = text.matchAll(/^\t(\w+ )?"k8s\.io\/(?:api|apimachinery\/pkg)\/([\w/]+)"$/gm);
  // A type's markers may stand a blank line above its comment.
  const types = text.matchAll(/^((?:\/\/.*\n|\n)*)type (\w+) (?:= )?(struct \{$[\s\S]*?^\}|\S+)/gm);
  const removals = read('zz_generated.prerelease-lifecycle.go').matchAll(
    /\*(\w+)\) APILifecycleRemoved.*\n\treturn 1, (\d+)/g,
  );
  return {
    text,
    group: /GroupName = "(.*)"/.exec(read('register.go'))[1],
    imports: new Map(Array.from(imports, ([, alias, path]) => [alias?.trim() ?? path.split('/').pop(), path])),
    types: new Map(Array.from(types, ([, comment, name, body]) => [name, { comment, body }])),
    removals: new Map(Array.from(removals, ([, kind, minor]) => [kind, Number(minor)])),
  };
}

/** The types of apimachinery are only named: a definition without `properties` is one that the checkout lacks. */
export function readGoTypes(version, checkout) {
  const folders = globSync('*/v*/types.go', { cwd: checkout }).map(dirname);
  const packages = new Map(folders.map((folder) => [folder, readPackage(checkout, folder)]));
  const definitions = {};

  function locate(folder, type) {
    const [name, alias] = type.split('.').reverse();
    const home = alias ? packages.get(folder).imports.get(alias) : folder;
    return { home, name, ...packages.get(home)?.types.get(name) };
  }

  function schemaOf(folder, written) {
    const type = written.replace(/^\*/, '');
    if (basics[type]) return basics[type];
    if (type.startsWith('[]')) return { type: 'array', items: schemaOf(folder, type.slice(2)) };
    if (type.startsWith('map['))
      return { type: 'object', additionalProperties: schemaOf(folder, type.replace(/^.*?\]/, '')) };
    const { home, name, comment, body } = locate(folder, type);
    if (!body && texts.includes(name)) return basics.string;
    if (body === 'string' && markers(comment, 'enum').length > 0) {
      const values = packages.get(home).text.matchAll(new RegExp(`^(?:\\t|const )\\w+ +${name} += "(.*?)"`, 'gm'));
      return { ...basics.string, enum: Array.from(values, ([, value]) => value) };
    }
    if (body && !body.startsWith('struct')) return schemaOf(home, body);
    const definition = `${home.replaceAll('/', '.')}.${name}`;
    if (!definitions[definition]) {
      definitions[definition] = {};
      if (body) definitions[definition].properties = propertiesOf(home, body);
    }
    return { $ref: definition };
  }

  function propertiesOf(folder, body) {
    const fields = body.matchAll(/^((?:\t\/\/.*\n|\n)*)\t(?:\w+ +)?(\S+) +`.*?json:"([\w-]*)(.*)/gm);
    const entries = [...fields].flatMap(([, comment, type, name, tags]) => {
      if (type.endsWith('.TypeMeta')) return ['apiVersion', 'kind'].map((key) => [key, basics.string]);
      if (name === '') return Object.entries(definitions[schemaOf(folder, type).$ref].properties);
      const list = {
        'x-kubernetes-list-type': markers(comment, 'listType')[0],
        'x-kubernetes-list-map-keys': markers(comment, 'listMapKey'),
        'x-kubernetes-patch-merge-key': /patchMergeKey:"(\w+)"/.exec(tags)?.[1],
        'x-kubernetes-patch-strategy': /patchStrategy:"(.*?)"/.exec(tags)?.[1],
      };
      return [[name, { ...schemaOf(folder, type), ...list }]];
    });
    return Object.fromEntries(entries);
  }

  const kinds = [...packages].flatMap(([folder, { group, types, removals }]) =>
    [...types].flatMap(([kind, { comment }]) => {
      const isListed = markers(comment, 'genclient').length > 0 && !/genclient:(noVerbs|onlyVerbs)/.test(comment);
      if (!isListed || removals.get(kind) <= Number(version.split('.')[1])) return [];
      const name = [group, folder.split('/')[1], kind].filter(Boolean).join('/');
      const isNew = markers(comment, 'k8s:prerelease-lifecycle-gen:introduced').includes(version);
      return {
        name,
        isNew,
        namespaced: !comment.includes('genclient:nonNamespaced'),
        definition: schemaOf(folder, kind).$ref,
      };
    }),
  );
  // Alpha and beta versions are off by default.
  const served = new Set(kinds.map(({ name }) => name).filter((name) => /\bv\d+\//.test(name)));
  return { version, served, kinds, definitions, groups: new Set([...packages.values()].map(({ group }) => group)) };
}
