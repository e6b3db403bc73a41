import { describeType } from '../argo/describe-value.ts';
import { hasUnknown } from '../template/unknown.ts';
import { readYaml, YamlError } from '../yaml/parse.ts';
import { isObject, type Json, type JsonObject, type KeyPath, listAt, stringAt } from '../yaml/value.ts';
import { type Expander, ExpansionError } from './expander.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow } from './rows.ts';

export function listRows(expander: Expander, generator: Generator): Row[] {
  const elements = listAt(generator.spec, 'elements').map((element, index) => {
    const from = [...generator.path, 'elements', index];
    return { parameters: parametersOf(expander, element ?? {}, from), from, assumptions: [] };
  });
  return [...elements, ...yamlRows(expander, generator)];
}

function parametersOf(expander: Expander, element: Json, path: KeyPath): JsonObject {
  if (!isObject(element)) throw expander.failure(path, { code: 'element-not-a-map', arguments: { element } });
  if (expander.goTemplate) return element;
  const demandString = (value: Json, ...keys: string[]) => {
    if (typeof value !== 'string')
      throw expander.failure([...path, ...keys], {
        code: 'element-not-a-string',
        arguments: { key: keys.join('.'), value },
      });
  };
  const { values = {}, ...others } = element;
  if (!isObject(values))
    throw expander.failure([...path, 'values'], { code: 'element-values-not-a-map', arguments: {} });
  for (const [key, value] of Object.entries(others)) demandString(value, key);
  for (const [key, value] of Object.entries(values)) demandString(value, 'values', key);
  return flatten(element);
}

function yamlRows(expander: Expander, { spec, path }: Generator): Row[] {
  const from = [...path, 'elementsYaml'];
  const text = stringAt(spec, 'elementsYaml');
  const elements = readYaml(text) ?? [];
  if (Array.isArray(elements) && elements.every((element) => element === null || isObject(element)))
    return elements.map((element, index) => ({ parameters: element ?? {}, from: [...from, index], assumptions: [] }));
  if (hasUnknown(text))
    return [standInRow(anyParameters(expander.goTemplate), from, expander.assume('stand-in', from))];
  const reason = elements instanceof YamlError ? elements.message : describeFound(elements);
  const code = elements instanceof YamlError && elements.limit ? 'elements-yaml-limit' : 'invalid-elements-yaml';
  throw new ExpansionError(expander.placed(from, { code, arguments: { reason } }));
}

function describeFound(elements: Json): string {
  if (!Array.isArray(elements)) return `it is ${describeType(elements)}`;
  return `an item is ${describeType(elements.find((element) => element !== null && !isObject(element)) ?? null)}`;
}
