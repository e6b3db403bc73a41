import { factsOf } from '../../kube/controllers/index.ts';
import { identify } from '../../kube/resource.ts';
import { unknown } from '../../template/unknown.ts';
import type { Located } from '../../yaml/origin.ts';
import { at, entriesIn, type Json, type JsonObject, objectAt, stringAt } from '../../yaml/value.ts';
import { locatedSources } from '../application.ts';
import { inlineValues } from '../cm/chart-values.ts';
import { placeholderIn } from '../placeholder.ts';

/** A repository or a cluster that is registered with Argo CD. A field that Git hides is an unknown value. */
export interface Registration {
  type: 'repository' | 'cluster';
  name: string;
  /** A repository's URL, or a cluster's server. */
  address: string;
  /** The project that it is scoped to, and thereby allowed in. Empty for none; absent when that is not stated. */
  project?: string;
  /** The only namespaces of a cluster that Argo CD may use; empty for all. */
  namespaces: readonly string[];
}

const typeLabel = 'argocd.argoproj.io/secret-type';
const hidden = unknown('secret');

/** Text that a tool or a person has yet to replace counts as an unknown value. */
export function unlessPlaceholder(text: string): string {
  const isFilledLater = /^ENC\[|^ref\+|<path:|\uFFFD/.test(text) || placeholderIn(text) !== undefined;
  return isFilledLater ? unknown('placeholder') : text;
}

/** What a Secret, an object that makes one, or the values of the argo-cd chart register. */
export function registrationsIn(manifest: Located): Registration[] {
  const { value } = manifest;
  if (value.kind === 'Application')
    return locatedSources(manifest)
      .flatMap(inlineValues)
      .flatMap((values) => inChartValues(values.value));
  if (value.kind === undefined) return inChartValues(value);
  if (value.kind === 'Secret') return registration(labelOf(value), (key) => secretField(value, key));
  const { secret } = factsOf(identify(value));
  if (!secret?.template) return [];
  const template = at(value, ...secret.template);
  const isHidden = (key: string) => secret.hiddenKeys?.(value).some((each) => each.value === key);
  return registration(
    labelOf(template) || labelOf(value),
    (key) => stringAt(template, 'data', key) || (isHidden(key) ? hidden : ''),
  );
}

function labelOf(value: Json | undefined): string {
  return stringAt(value, 'metadata', 'labels', typeLabel);
}

function secretField(secret: JsonObject, key: string): string {
  const encoded = stringAt(secret, 'data', key);
  const decoded = /^[\w+/=\s]*$/.test(encoded) ? Buffer.from(encoded, 'base64').toString() : hidden;
  return stringAt(secret, 'stringData', key) || decoded;
}

/** `configs` stands at the top, or under a dependency's name in an umbrella chart. */
function inChartValues(values: JsonObject): Registration[] {
  return [values, ...Object.values(values)].flatMap((holder) =>
    Object.entries({ repositories: 'repository', clusterCredentials: 'cluster' }).flatMap(([field, type]) =>
      entriesIn(objectAt(holder, 'configs')[field]).flatMap(([name, item]) =>
        registration(type, (key) => stringAt(item, key) || (key === 'name' ? String(name) : '')),
      ),
    ),
  );
}

function registration(type: string, written: (key: string) => string): Registration[] {
  if (type !== 'repository' && type !== 'cluster') return [];
  const field = (key: string) => unlessPlaceholder(written(key).trim());
  const address = type === 'cluster' ? field('server').replace(/\/$/, '') : field('url');
  const namespaces = field('namespaces')
    .split(',')
    .flatMap((each) => each.trim() || []);
  return [{ type, name: field('name') || hidden, address: address || hidden, project: field('project'), namespaces }];
}
