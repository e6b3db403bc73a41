import { readArgocdCm } from '../../src/argo/cm/argocd-cm.ts';
import { ownIgnoreRules } from '../../src/argo/ignore-rule.ts';
import { identify } from '../../src/kube/resource.ts';
import { readDocuments } from '../../src/yaml/documents.ts';
import { formatYaml } from '../../src/yaml/format.ts';
import { originOf } from '../../src/yaml/origin.ts';

const documentOf = (value) => readDocuments({ path: 'test.yaml', text: formatYaml(value) })[0];

export function cmOf(data, version = undefined) {
  const { origin } = documentOf(data);
  const entries = Object.entries(data).map(([key, value]) => ({ key, value, origin: originOf(origin, key) }));
  return readArgocdCm(entries, version);
}

/** Application rules, for every kind unless an entry says otherwise. */
export function rulesOf(...entries) {
  const ignoreDifferences = entries.map((entry) => ({ group: '*', kind: '*', ...entry }));
  return ownIgnoreRules(documentOf({ spec: { ignoreDifferences } }));
}

export function targetOf(value) {
  return { ...identify(value), value };
}
