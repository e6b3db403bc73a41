import { at, entriesIn, type Json, type KeyPath, objectAt, stringAt } from '../yaml/value.ts';
import { itemPaths } from './controllers/reading.ts';
import { isBuiltIn } from './kinds.ts';
import { containersOf, wordPathsOf } from './pods.ts';
import { textsIn, valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { quotableAt } from './secrets.ts';
import { isPassedOn } from './setting-sources.ts';

/** A Service that a text names by its host name in the cluster. */
interface Address {
  name: string;
  namespace: string;
  port?: number;
  path: KeyPath;
}

/** A name that follows a bracket or a `$` is the end of one that a script or a template makes. A public domain may have `svc` too. */
const hostName =
  /(?<![\w$%})\]*>-])([a-z][a-z\d-]{0,62})\.([a-z][a-z\d-]{0,62})\.svc(?![\w-]|\.(?!cluster\b)[\w-]+\.(?!local\b)\w)(?:[.\w]*:(\d{1,5})(?![\w$%{]))?/g;

/** A URL with a port and a host of two words, of which the second is no usual domain. */
const namespacedUrl =
  /:\/\/(?:[^\s/@]{1,200}@)?([a-z][a-z\d-]{0,62})\.(?!(?:cloud|corp|home|info|internal|intranet|local|localdomain|localhost|test):)([a-z][a-z\d-]{3,62}):(\d{2,5})(?![\w$%{@.])/g;

/** A URL with a port and a host of one word, which is looked up in the pod's own namespace. */
const shortUrl = /(?<!docker):\/\/(?:[^\s/@]{1,200}@)?(?!localhost:)([a-z][a-z\d-]{0,62}):(\d{1,5})(?![\w$%{@.])/g;

/** The same with no port, as a whole value or after a flag. In a file of nginx, such a word may be an upstream. */
const portlessUrl = /(?:^|=)http:\/\/(?!localhost\b)([a-z][a-z\d-]{1,62})(?:\/|$)/g;

/** A host and a port as an item of a list of hosts, such as the targets of Prometheus, or after `nc -z`. */
const listedHost = /(?<=[-[,] ?["']?)(?<!\w-)(?!localhost:)([a-z][a-z\d-]{1,62}):(\d{3,5})(?=["'\],]|$)/g;
const awaitedHost = /\bnc(?: +-\w+)+ +(?:\d+ +)?(?!localhost )([a-z][a-z\d-]{1,62}) +(\d{2,5})\b/g;

/** A field that a controller connects to, unlike a certificate's `dnsNames`. */
const dialledField = /(address|endpoint|ur[il]|^host)$/i;

/** A setting that holds nothing but a host, or a host and a port. */
const hostSetting = /(host(name)?|server|addr(ess)?|brokers?|endpoint|targets)$/i;
const bareHost = /^(?!(localhost|true|false|none)\b)([a-z][a-z\d-]{1,62})(?::(\d{2,5}))?$/;

/**
 * Each `name.namespace.svc`, `scheme://name.namespace:port` and `scheme://name:port` in a ConfigMap, in Helm values, or in the variables and arguments of a container.
 * In a custom resource or an Ingress's annotations only the first form counts, as the controller's namespace is not known.
 */
export function addressesIn(resource: Resource): Address[] {
  const inTexts = addressTextsOf(resource).flatMap(({ path, line, isOfHosts }) => {
    const address = (name = '', namespace = resource.namespace, port = '') => ({
      name,
      namespace,
      port: Number(port) || undefined,
      path,
    });
    return [
      ...Array.from(line.matchAll(hostName), ({ 1: name, 2: namespace, 3: port, index }) =>
        address(name, namespace, port ?? (isPlainHttp(line, index) ? '80' : '')),
      ),
      ...Array.from(line.matchAll(namespacedUrl), ([, name, namespace, port]) => address(name, namespace, port)),
      ...[shortUrl, portlessUrl, awaitedHost, ...(isOfHosts ? [listedHost] : [])].flatMap((pattern) =>
        Array.from(line.matchAll(pattern), ([, name, port]) => address(name, resource.namespace, port)),
      ),
    ];
  });
  return [...inTexts, ...bareHostsIn(resource)];
}

/** The host name at that index is that of a URL with no port. */
function isPlainHttp(line: string, index: number): boolean {
  return line.endsWith('http://', index) && /^[\w.-]+(\/|["']?\s*$)/.test(line.slice(index));
}

/** In a variable or a key of a ConfigMap that is named like `DB_HOST`. */
function bareHostsIn({ group, kind, namespace, value }: Resource): Address[] {
  const settings =
    group === '' && kind === 'ConfigMap'
      ? Object.keys(objectAt(value, 'data')).map((key) => ({ key, path: ['data', key] }))
      : containersOf(value)
          .flatMap(({ path }) => itemPaths(value, ...path, 'env'))
          .map((variable) => ({ key: stringAt(value, ...variable, 'name'), path: [...variable, 'value'] }));
  return settings.flatMap(({ key, path }) => {
    const [, , name, port] = (hostSetting.test(key) && bareHost.exec(stringAt(value, ...path))) || [];
    return name && quotableAt(value, path) ? { name, namespace, port: Number(port) || undefined, path } : [];
  });
}

/** The lines of its settings that may hold such a name, without comments. */
export function addressTextsOf({
  group,
  kind,
  value,
}: Resource): { path: KeyPath; line: string; isOfHosts: boolean }[] {
  const settings = kind === 'Ingress' ? ['metadata', 'annotations'] : isBuiltIn(group, kind) ? undefined : ['spec'];
  const own = kind === 'Service' ? [['spec', 'externalName']] : [];
  const dialled = settings ? dialledPaths(at(value, ...settings), settings) : own;
  const paths =
    kind === valuesKind
      ? Array.from(textsIn(value, []), ({ path }) => path)
      : group === '' && kind === 'ConfigMap'
        ? Object.keys(objectAt(value, 'data')).map((key) => ['data', key])
        : containersOf(value).flatMap(({ path }) => wordPathsOf(value, path));
  return [...paths, ...dialled].flatMap((path) => {
    const text = stringAt(value, ...path);
    const lines = /\.svc|:\/\/|:\d{3}|\bnc -/.test(text) ? text.split('\n') : [];
    let key = String(path.findLast((each) => typeof each === 'string'));
    return lines
      .filter((line) => !/^\s*(#|\/\/)/.test(line))
      .map((line) => {
        key = /^[\s"-]{0,80}([\w.]{1,80})"? ?[:=](?!\d)/.exec(line)?.[1] ?? key;
        return { path, line, isOfHosts: hostSetting.test(key.replace(/(host|server|endpoint)s$/i, '$1')) };
      });
  });
}

function dialledPaths(holder: Json | undefined, above: KeyPath): KeyPath[] {
  return entriesIn(holder).flatMap(([key, value]) => {
    if (typeof value === 'object') return isPassedOn(String(key), value) ? [] : dialledPaths(value, [...above, key]);
    const isFile = typeof value === 'string' && value.includes('\n');
    return String(value).includes('.svc') && (isFile || dialledField.test(String(key))) ? [[...above, key]] : [];
  });
}
