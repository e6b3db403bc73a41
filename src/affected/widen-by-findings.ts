import { destinationOf } from '../argo/application.ts';
import type { Finding, RuleResults } from '../findings/finding.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import type { Reach } from './reach.ts';
import { crdWord, namespaceWord, word } from './words.ts';

/** Their findings are proved by the Applications that they name, with the neighbours that the change calls for. */
const selfContained = new Set(
  `app-removed broad-ignore broken-reference data-loss duplicate-key duplicate-name empty-cluster-selector
  floating-revision frozen-list generator-collision generator-error hidden-change hpa-replicas hpa-requests
  immutable-change invalid-annotation invalid-ignore invalid-manifest invalid-resource invalid-setting invalid-sync-option
  legacy-template limit-exceeded manual-prune missing-respect-ignore missing-server-side-apply orphan-file policy
  positional-ignore removed-api render-error rolling-sync-gap shadowed-setting sync-loop unchecked-source
  unguarded-fan-out unmatched-cluster-selector`.split(/\s+/),
);

/** Their advice and their fix must suit every Application that is written with the same lines. */
const adviseForAll = [
  'dead-ignore',
  'hpa-replicas',
  'invalid-sync-option',
  'missing-respect-ignore',
  'missing-server-side-apply',
  'policy',
];

/** Asks for all that could prove a finding wrong. For a rule that is not known here, that is everything. */
export function widenToProve(reach: Reach, finding: Finding, fleet: Fleet): void {
  const applications = applicationsOf(finding, fleet);
  for (const application of applications) reach.add(application);
  for (const [group = '', kind = ''] of finding.resourceKeys.map((key) => key.split('/')))
    if (!isBuiltIn(group, kind)) reach.anywhere(crdWord, word(group));
  if (selfContained.has(finding.rule)) return;
  if (['shared-resource', 'sync-deadlock'].includes(finding.rule))
    for (const application of applications) reach.onCluster(application);
  else if (['missing-create-namespace', 'project-violation'].includes(finding.rule))
    widenToNamespaces(reach, applications);
  else reach.anywhere();
}

/** Whatever may create their namespaces: a manifest, or a chart that is not at hand. */
function widenToNamespaces(reach: Reach, applications: readonly Application[]): void {
  reach.anywhere(namespaceWord);
  const placed = applications.flatMap(({ value, resources }) => [destinationOf(value), ...resources]);
  for (const name of new Set(placed.flatMap(({ namespace }) => namespace || []))) {
    const spelt = word(name);
    reach.where(['giving', name], ({ value, sources }) =>
      sources.some(
        ({ skipped: plan }) =>
          plan?.namesRemote(/./) && (destinationOf(value).namespace === name || plan.mentions(spelt)),
      ),
    );
  }
}

/** Asks for all that could prove a finding wrong, be listed in it too, or alter its words. */
export function widenToComplete(reach: Reach, finding: Finding, fleet: Fleet): void {
  widenToProve(reach, finding, fleet);
  reach.reading(finding.file);
  reach.writtenIn(finding.file);
  const isThere = ({ origin }: Pick<Application, 'origin'>) => placeOf(origin).file === finding.file;
  if (fleet.installations.some(({ documents }) => documents.some(isThere))) reach.anywhere();
  if (adviseForAll.includes(finding.rule)) for (const each of applicationsOf(finding, fleet)) reach.writtenWith(each);
}

/** A suppression that silences less than it did may be unused, however much it seems to silence in what was skipped. */
export function widenBySuppressions(reach: Reach, base: RuleResults, head: RuleResults): void {
  const silencedIn = ({ suppressions }: RuleResults) =>
    suppressions.flatMap(({ silenced }) =>
      silenced.flatMap(({ identity, applications }) => [
        identity,
        ...applications.map(({ name }) => `${identity} ${name}`),
      ]),
    );
  const still = new Set(silencedIn(head));
  if (silencedIn(base).some((each) => !still.has(each))) reach.anywhere();
}

const indexes = new WeakMap<Fleet, Map<string, Application[]>>();

export function applicationsOf({ applications }: Pick<Finding, 'applications'>, fleet: Fleet): Application[] {
  const byName = once(indexes, fleet, () => {
    const index = new Map<string, Application[]>();
    for (const application of fleet.declared)
      append(index, `${application.name}\n${application.root.path}`, application);
    return index;
  });
  return applications.flatMap(({ name, root }) => byName.get(`${name}\n${root}`) ?? []);
}
