import { inCluster } from '../argo/application.ts';
import { describeRequirements, type Requirement, satisfies } from '../kube/selector.ts';
import { normalize, stringMap } from '../template/index.ts';
import { openKey, unknown } from '../template/unknown.ts';
import { at, type Json, type JsonObject, objectAt } from '../yaml/value.ts';
import { isGuess, joinAssumptions } from './assumptions.ts';
import type { Expander } from './expander.ts';
import type { Filler } from './fill.ts';
import type { RegisteredCluster } from './model.ts';
import { flatten, type Generator, type Row } from './rows.ts';
import { checkedRequirements } from './select.ts';
import { parametersRead } from './walk.ts';

const secretType = 'argocd.argoproj.io/secret-type';

export function clusterRows(expander: Expander, filler: Filler, generator: Generator): Row[] {
  const { spec, path } = generator;
  const requirements = checkedRequirements(expander, at(spec, 'selector'), [...path, 'selector'], false);
  const known = knownRows(expander, generator, requirements);
  const isFlat = at(spec, 'flatList') === true;
  const needsStandIn = !expander.context.clustersComplete && !(isFlat && known.some((row) => !isGuess(row)));
  const rows = [...known, ...(needsStandIn ? [standIn(expander, generator, requirements)] : [])].map((row) =>
    filler.withValues(row, generator),
  );
  if (!isFlat) return rows;
  const parameters = { clusters: rows.map((row) => row.parameters) };
  return [{ parameters, from: path, assumptions: rows.map((row) => row.assumptions).reduce(joinAssumptions, []) }];
}

function knownRows(expander: Expander, { path }: Generator, requirements: readonly Requirement[]): Row[] {
  const { clusters, clustersComplete } = expander.context;
  const byName = new Map<string, Row>();
  for (const listed of clusters) {
    const cluster: RegisteredCluster = { ...listed, labels: { ...listed.labels, [secretType]: 'cluster' } };
    const matches = satisfies(requirements, (key) =>
      Object.hasOwn(cluster.labels, key) ? cluster.labels[key] : undefined,
    );
    if (matches === false) continue;
    const assumptions = matches ? [] : [expander.assume('stand-in', [...path, 'selector'])];
    byName.set(cluster.name, { parameters: parametersOf(expander, cluster), from: path, assumptions, cluster: 'one' });
  }
  const rows = [...byName.values()];
  if (requirements.length > 0 || clusters.some(({ server }) => server === inCluster.server)) return rows;
  const parameters = parametersOf(expander, { ...inCluster, labels: {}, annotations: {} });
  const local: Row = { parameters, from: path, assumptions: [], cluster: 'one' };
  if (clustersComplete || clusters.length > 0) return [...rows, local];
  // Where no Secret is in Git, this cluster may well have one too, with the labels that the template reads.
  const spec = objectAt(expander.set.value, 'spec');
  const reads = (part: Json, names: readonly string[]) =>
    parametersRead(expander.set, part).some(([name = '']) => names.includes(name));
  const bare: Row = { ...local, cluster: 'own', assumptions: [expander.assume('in-cluster-secret', path)] };
  if (reads(spec, ['metadata']))
    return [{ ...bare, assumptions: [expander.assume('stand-in', path), ...bare.assumptions] }];
  // The Secret could also rename the cluster, which decides nothing when only the Application's name takes it in.
  const pastName = { ...spec, template: objectAt(spec, 'template', 'spec') };
  return [reads(pastName, ['', 'name', 'nameNormalized', 'project']) ? bare : local];
}

function parametersOf(
  expander: Expander,
  { name, server, project = '', labels, annotations }: RegisteredCluster,
): JsonObject {
  const own = { name, nameNormalized: normalize(name), server, project };
  const maps = Object.entries({ labels, annotations }).filter(([, map]) => Object.keys(map).length > 0);
  if (maps.length === 0) return own;
  const metadata = Object.fromEntries(maps.map(([key, map]) => [key, stringMap({ ...map })]));
  return expander.goTemplate ? { ...own, metadata } : { ...own, ...flatten({ metadata }) };
}

/** Any cluster that the selector admits: it has the labels that the selector fixes, and may have any others. */
function standIn(expander: Expander, { path }: Generator, requirements: readonly Requirement[]): Row {
  const fixed = requirements.flatMap(({ key, operator, values: [value, ...others] }) =>
    operator === 'In' && value !== undefined && others.length === 0 ? [[key, value]] : [],
  );
  const cluster = {
    name: unknown('name'),
    server: unknown('server'),
    project: unknown('project'),
    labels: { ...Object.fromEntries(fixed), [secretType]: 'cluster', [openKey]: 'metadata.labels' },
    annotations: { [openKey]: 'metadata.annotations' },
  };
  const parameters: JsonObject = { ...parametersOf(expander, cluster), nameNormalized: unknown('nameNormalized') };
  if (!expander.goTemplate) parameters[openKey] = ['metadata.labels.', 'metadata.annotations.'];
  return {
    parameters,
    from: path,
    assumptions: [{ ...expander.assume('stand-in', path), selector: describeRequirements(requirements) }],
    cluster: 'any',
    standIn: JSON.stringify([path, requirements]),
    conditions: requirements.map((requirement) => ({ ...requirement, key: `metadata.labels.${requirement.key}` })),
  };
}
