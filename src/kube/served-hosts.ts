import { type KeyPath, stringAt } from '../yaml/value.ts';
import { factsOf } from './controllers/index.ts';
import { fieldsOf, fieldsWithFilesOf } from './fields.ts';
import { valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { masked } from './secrets.ts';

/** A host name outside the cluster, and a field that has it. */
export interface HostField {
  host: string;
  path: KeyPath;
}

const hostName = /(?<![\w.$%@*})-])(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,20}(?![\w-]|\.\w)/g;

/** Where charts commonly take the hosts of an Ingress or a route. */
const servingValue = /(ingress|route|gateway).*\.(hosts?|hostnames?|hosts\.name)$|\.global\.domain$/i;

/** The hosts whose requests a route takes, or a release has its chart take. */
export function hostsServedBy(resource: Resource): HostField[] {
  const { kind } = resource;
  if (kind !== valuesKind) return kind === 'Service' ? [] : (factsOf(resource).routes?.(resource) ?? []);
  return fieldsOf(resource).flatMap(({ name, path, value }) =>
    typeof value === 'string' && servingValue.test(name) && !name.includes('.tls.')
      ? { host: value.replace(/^https?:\/\/|\/$/g, ''), path }
      : [],
  );
}

/** A setting by which a program learns its own address, or another's. */
const addressSetting = /url|uri|host|domain|origin|issuer|authority|endpoint|server/i;

/** The host names in its settings, as far as those may be shown. */
export function hostsNamedBy(resource: Resource): HostField[] {
  const served = new Set(hostsServedBy(resource).map(({ path }) => path.join()));
  const shown = { ...resource, value: masked(resource.value) };
  return fieldsWithFilesOf(shown).flatMap(({ path, key, name, value, holder }) => {
    const label = key === 'value' ? stringAt(holder?.value, 'name') : key;
    if (typeof value !== 'string' || value.includes('\n') || !addressSetting.test(label)) return [];
    if (served.has(path.join()) || /\.tls\.|^(Application|AppProject)|repo/i.test(name)) return [];
    return Array.from(value.matchAll(hostName), ([host]) => ({ host, path }));
  });
}

/** `*.example.com` for `web.example.com`. */
export function wildcardFor(host: string): string {
  return host.replace(/^[^.]+/, '*');
}
