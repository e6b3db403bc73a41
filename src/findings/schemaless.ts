import { definitionOf, isCustom } from '../cluster/schemas.ts';
import { groupBy } from '../lists.ts';
import { compareCodeUnits, plural } from '../text.ts';
import type { Units } from './units.ts';

const mostNamed = 4;

/** One line for the report, on the custom kinds whose fields nothing could be checked against. */
export async function schemalessNotes({ fleet, resources }: Units): Promise<string[]> {
  const samples = groupBy(
    resources.filter(({ resource }) => isCustom(resource)),
    ({ application: { argocd, cluster }, resource: { kind, value } }) =>
      [argocd, cluster, value.apiVersion, kind].join(),
  );
  const definitions = await Promise.all(samples.map(([sample]) => definitionOf(fleet, sample)));
  const unread = definitions.find((definition) => definition.type === 'unread');
  const unchecked = samples.filter((_, index) => !['crds', 'schema'].includes(definitions[index]?.type ?? '')).flat();
  const kinds = groupBy(unchecked, ({ resource }) => resource.kind)
    .sort((a, b) => b.length - a.length || compareCodeUnits(a[0].resource.kind, b[0].resource.kind))
    .map(([{ resource }]) => resource.kind);
  if (kinds.length === 0) return [];
  const names = [...kinds.slice(0, mostNamed), ...(kinds.length > mostNamed ? ['…'] : [])].join(', ');
  const remedy = unread
    ? `The schema at ${unread.address} cannot be read: ${unread.reason}.`
    : definitions.some(({ type }) => type === 'unfetched')
      ? 'The URLs of the schemas setting need --remote.'
      : 'To check them, name their CRDs or a catalog in the schemas setting.';
  return [
    `The fields of ${kinds.length} custom ${plural(kinds.length, 'kind')} (${names}) were not checked, for lack of a CRD. ${remedy}`,
  ];
}
