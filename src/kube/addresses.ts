import { type KeyPath, objectAt, stringAt } from '../yaml/value.ts';
import { itemPaths } from './controllers/reading.ts';
import { containersOf } from './pods.ts';
import type { Resource } from './resource.ts';

/** A Service that a text names by its host name in the cluster. */
interface Address {
  name: string;
  namespace: string;
  path: KeyPath;
}

/** A name that follows a bracket or a `$` is the end of one that a script or a template makes. */
const hostName = /(?<![\w$%})\]*>-])([a-z][a-z\d-]{0,62})\.([a-z][a-z\d-]{0,62})\.svc(?![\w-])/g;

/** Each `name.namespace.svc` in a ConfigMap, or in the variables and arguments of a container. */
export function addressesIn({ group, kind, value }: Resource): Address[] {
  const paths =
    group === '' && kind === 'ConfigMap'
      ? Object.keys(objectAt(value, 'data')).map((key) => ['data', key])
      : containersOf(value).flatMap(({ path }) => [
          ...itemPaths(value, ...path, 'args'),
          ...itemPaths(value, ...path, 'env').map((variable) => [...variable, 'value']),
        ]);
  return paths.flatMap((path) => {
    const text = stringAt(value, ...path);
    if (!text.includes('.svc')) return [];
    const lines = text.split('\n').filter((line) => !/^\s*(#|\/\/)/.test(line));
    return lines.flatMap((line) =>
      [...line.matchAll(hostName)].map(([, name = '', namespace = '']) => ({ name, namespace, path })),
    );
  });
}
