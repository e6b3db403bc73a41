import { hasUnknown } from '../template/unknown.ts';
import { readYaml, YamlError } from '../yaml/parse.ts';
import { isObject, type Json, type JsonObject, type KeyPath, listAt, stringAt } from '../yaml/value.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow } from './rows.ts';
import { Failure, type Run } from './run.ts';

export function listRows(run: Run, generator: Generator): Row[] {
  const elements = listAt(generator.spec, 'elements').map((element, index) => {
    const from = [...generator.path, 'elements', index];
    return { parameters: parametersOf(run, element ?? {}, from), from, assumed: false };
  });
  return [...elements, ...yamlRows(run, generator)];
}

function parametersOf(run: Run, element: Json, path: KeyPath): JsonObject {
  if (!isObject(element))
    throw run.failure(
      path,
      `The list element ${JSON.stringify(element)} is not a map, so the set creates and updates no Application.`,
      'Write each element as a map of parameters, such as "name: web".',
    );
  if (run.goTemplate) return element;
  const demandString = (value: Json, ...keys: string[]) => {
    if (typeof value !== 'string')
      throw run.failure(
        [...path, ...keys],
        `Without goTemplate a list element holds only strings, but ${keys.join('.')} is ${JSON.stringify(value)}. The set creates and updates no Application.`,
        'Put the value in quotes, or set goTemplate: true to use numbers, lists and maps.',
      );
  };
  const { values = {}, ...others } = element;
  if (!isObject(values))
    throw run.failure(
      [...path, 'values'],
      'Without goTemplate the values of a list element must be a map, so the set creates and updates no Application.',
      'Make it a map of strings, or give the parameter another name.',
    );
  for (const [key, value] of Object.entries(others)) demandString(value, key);
  for (const [key, value] of Object.entries(values)) demandString(value, 'values', key);
  return flatten(element);
}

function yamlRows(run: Run, { spec, path }: Generator): Row[] {
  const from = [...path, 'elementsYaml'];
  const text = stringAt(spec, 'elementsYaml');
  const elements = readYaml(text) ?? [];
  if (Array.isArray(elements) && elements.every((element) => element === null || isObject(element)))
    return elements.map((element, index) => ({ parameters: element ?? {}, from: [...from, index], assumed: false }));
  if (hasUnknown(text)) return [standInRow(anyParameters(run.goTemplate), from)];
  const reason = elements instanceof YamlError ? elements.message : `it is ${JSON.stringify(text.slice(0, 60))}`;
  throw new Failure({
    kind: elements instanceof YamlError && elements.limit ? 'limit' : 'error',
    message: `elementsYaml is not a YAML list of maps (${reason}), so the set creates and updates no Application.`,
    help: 'Make it a list of maps. In the second child of a matrix, pass a parameter of the first through toJson.',
    place: run.place(from),
  });
}
