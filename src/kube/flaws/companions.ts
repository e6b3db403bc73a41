import { at, isObject, isZero, type JsonObject } from '../../yaml/value.ts';
import { issuerKeyOf } from '../controllers/cert-manager.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf } from '../fields.ts';
import type { Resource } from '../resource.ts';
import { describePath } from '../secrets.ts';

/** A field that a map needs, wherever a map has that name. */
interface Companion {
  /** For `Field.name`. */
  map: RegExp;
  /** Default: always. */
  when?(map: JsonObject): unknown;
  needed: readonly string[];
  /** As it goes on after a comma. */
  consequence: string;
}

const byKubernetes = 'which Kubernetes requires';
const byCrd = 'which its CRD requires';

const companions: readonly Companion[] = [
  {
    map: /^Helm release .*\.valueFrom\.(secret|configMap)KeyRef$/,
    when: (map) => map.name,
    needed: ['key'],
    consequence: byKubernetes,
  },
  {
    map: /^Helm release .*\.storage(Spec)?\.volumeClaimTemplate\.spec$/,
    when: (map) => 'storageClassName' in map,
    needed: ['resources', 'requests', 'storage'],
    consequence: byKubernetes,
  },
  {
    map: /^Ingress $/,
    when: issuerKeyOf,
    needed: ['spec', 'tls'],
    consequence: 'so its annotation has cert-manager issue no certificate',
  },
  ...['port', 'protocol'].map((key) => ({ map: /^Gateway \.spec\.listeners$/, needed: [key], consequence: byCrd })),
  { map: /^IngressRoute(TCP)? \.spec\.routes$/, needed: ['services'], consequence: 'so that route leads nowhere' },
  { map: /^IngressRoute \.spec\.routes$/, needed: ['match'], consequence: byCrd },
  {
    map: /Issuer .*\.cloudflare\.api(Token|Key)SecretRef$/,
    needed: ['key'],
    consequence: 'which cert-manager requires',
  },
  {
    map: /Issuer .*\.dns01\.cloudflare$/,
    when: (map) => map.apiKeySecretRef,
    needed: ['email'],
    consequence: 'which cert-manager requires with an API key',
  },
];

/** A map lacks a field that it cannot work without. */
export function lackingCompanions(resource: Resource): Flaw[] {
  const top = { path: [], name: `${resource.kind} `, value: resource.value };
  return [top, ...fieldsOf(resource)].flatMap(({ path, name, value }) => {
    const isLacking = ({ map, when, needed }: Companion) =>
      isObject(value) && map.test(name) && (!when || when(value)) && isZero(at(value, ...needed));
    const lacking = companions.find(isLacking);
    if (!lacking) return [];
    const where = path.length > 0 ? ` in ${describePath(resource.value, path)}` : '';
    return {
      path: path.length > 0 ? path : ['spec'],
      problem: `has no ${lacking.needed.join('.')}${where}, ${lacking.consequence}.`,
      help: 'Add it there, or check its indentation.',
      isOfWhole: true,
    };
  });
}
