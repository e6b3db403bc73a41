import { application, argocdCm, configMap, deployment, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const secret = (fields) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, ...fields });
const custom = (kind, fields) => ({ apiVersion: 'example.com/v1', kind, metadata: { name: 'c' }, ...fields });
const plain = (manifest) => ({ files: { 'm.yaml': manifest } });
const child = (name, helm) => plain(application(`${name}-child`, { source: { ...remoteChart, helm } }));

function pod(fields) {
  const value = deployment('web');
  Object.assign(value.spec.template.spec.containers[0], fields);
  return plain(value);
}

function chart(action, { values = {}, helm = {} }) {
  const template = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n  p: {{ ${action} }}\n`;
  const metadata = { apiVersion: 'v2', name: 'x', version: '1.0.0' };
  return { files: { 'Chart.yaml': metadata, 'values.yaml': values, 'templates/s.yaml': template }, source: { helm } };
}

function overlay(fields, files = {}) {
  const base = secret({ stringData: { p: 'x' } });
  return { files: { 's.yaml': base, 'kustomization.yaml': { resources: ['s.yaml'], ...fields }, ...files } };
}

function set(name, generator, path) {
  const { metadata, spec } = application(`${name}-made`, { source: { repoURL, path } });
  return plain(setOf({ name }, { goTemplate: true, generators: [generator], template: { metadata, spec } }));
}
const list = (...elements) => ({ list: { elements } });

/** Where a secret can stand. Each takes the secret and a folder's name, and gives that folder and its source's fields. */
export const places = {
  data: (word) => plain(secret({ data: { a: btoa(word) } })),
  stringData: (word) => plain(secret({ stringData: { a: word }, immutable: true })),
  'last applied': (word) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': `{"data":{"a":"${word}"}}` };
    return plain(secret({ metadata: { name: 's', annotations } }));
  },
  'argocd-secret': (word) => plain(secret({ metadata: { name: 'argocd-secret' }, stringData: { 'dex.a': word } })),
  List: (word) => plain({ apiVersion: 'v1', kind: 'List', items: [secret({ stringData: { a: word } })] }),
  Template: (word) => plain(custom('Template', { objects: [secret({ data: { a: word } })] })),
  Object: (word) => plain(custom('Object', { spec: { forProvider: { manifest: secret({ data: { a: word } }) } } })),
  'Secret as text': (word) => plain(configMap('c', { 's.yaml': toYaml(secret({ data: { a: word } })) })),
  'Secret as JSON': (word) => plain(configMap('c', { 's.json': JSON.stringify(secret({ data: { a: word } })) })),
  properties: (word) => plain(configMap('c', { 'a.properties': `port=80\ndb.password=${word}\n` })),
  'private key': (word) =>
    plain(configMap('c', { a: `-----BEGIN PRIVATE KEY-----\n${word}\n-----END PRIVATE KEY-----\n` })),
  dex: (word) => plain(argocdCm({ 'dex.config': toYaml({ connectors: [{ config: { clientSecret: word } }] }) })),
  oidc: (word) => plain(argocdCm({ 'oidc.config': toYaml({ name: 'a', clientSecret: word }) })),
  env: (word) => pod({ env: [{ name: 'API_KEY', value: word }] }),
  'env URL': (word) => pod({ env: [{ name: 'DATABASE', value: `postgres://app:${word}@db/app` }] }),
  args: (word) => pod({ args: ['--token', word, `--password=${word}`] }),
  repoURL: (word) => ({ files: {}, source: { repoURL: `https://ci:${word}@git.example.com/other.git` } }),
  parameter: (word, name) => child(name, { parameters: [{ name: 'db.password', value: word }] }),
  valuesObject: (word, name) => child(name, { valuesObject: { auth: { rootPassword: word } } }),
  extraObjects: (word, name) => child(name, { values: toYaml({ extraObjects: [secret({ data: { a: word } })] }) }),
  "Argo CD's values": (word, name) => {
    const configs = {
      repositories: { a: { url: repoURL, sshPrivateKey: word } },
      clusterCredentials: { b: { config: { tlsClientConfig: { keyData: word } } } },
      secret: { extra: { c: word } },
    };
    return child(name, { values: toYaml({ configs }) });
  },
  'set template': (word, name) => set(name, list({ token: word }), '{{ range .token }}{{ end }}'),
  'set map': (word, name) => set(name, list({ a: { token: word } }), '{{ .a }}'),
  matrix: (word, name) => set(name, { matrix: { generators: [list({ token: word }), list({ token: 'b' })] } }, name),
};

/** Those that need helm or kustomize. */
export const renderedPlaces = {
  'chart values': (word) => chart('.Values.password', { values: { password: word } }),
  'chart encodes': (word) => chart('fail (b64enc .Values.password)', { values: { password: word } }),
  'chart converts': (word) =>
    chart('mustToDate "2006" .Values.token', { helm: { parameters: [{ name: 'token', value: word }] } }),
  'chart default': (word) => chart(`.Values.a.b | default "${word}" | len | upper`, { values: { a: {} } }),
  literal: (word) => overlay({ secretGenerator: [{ name: 'g', literals: [`a=${word}`] }] }),
  'literal without a key': (word) => overlay({ secretGenerator: [{ name: 'g', literals: [word] }] }),
  'env file': (word) => overlay({ secretGenerator: [{ name: 'g', envs: ['e'] }] }, { e: `A=${word}\n` }),
  'env bytes': (word) =>
    overlay({ secretGenerator: [{ name: 'g', envs: ['e'] }] }, { e: Buffer.from(`A=${word}\xa3\n`, 'latin1') }),
  patch: (word) => overlay({ patches: [{ patch: toYaml(secret({ stringData: { p: word } })) }] }),
  'JSON patch': (word) => {
    const patch = toYaml([{ op: 'replace', path: '/stringData/p', value: word }]);
    return { ...overlay({}), source: { kustomize: { patches: [{ target: { kind: 'Secret' }, patch }] } } };
  },
};

/** Ways to spoil the line that holds the secret, given as what stands before it, the secret, and what follows. */
export const slips = [
  (before, word, after) => `${before}*${word}${after}`,
  (before, word, after) => `${before}[${word}${after}`,
  (before, word, after) => `${before}[${word}]${after}`,
  (before, word, after) => `${before}{a: ${word}}${after}`,
  (before, word, after) => `${before}"${word}${after}`,
  (before, word, after) => `${before}!!int ${word}${after}`,
  (before, word, after) => `${before}a: ${word}${after}`,
  (before, word, after) => `${before}${word}${after}\n${before}other${after}`,
  (before, word, after) => `\t${before}${word}${after}`,
  (before, word, after) => ` ${before}${word}${after}`,
];
