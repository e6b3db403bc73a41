import page from '../../../docs/rules/broken-reference.md';
import { broughtReleases, broughtResources, releaseEdits, resourceEdits } from '../../analysis/resource-edits.ts';
import type { Rule } from '../../findings/rule.ts';
import { unlabelledSecrets } from './argocd-secrets.ts';
import { borrowedSources } from './borrowed-sources.ts';
import { misaddressedCharts } from './chart-addresses.ts';
import { cutConnections } from './connections.ts';
import { mistypedDestinations, partedNamespaces } from './destinations.ts';
import { switchedOffFeatures } from './features.ts';
import { lostFiles } from './files.ts';
import { uncertifiedHosts } from './hosts.ts';
import { idleImageEntries, newImageEntries } from './images.ts';
import { lostKeyedNames } from './keyed-names.ts';
import { unknownKind } from './kinds.ts';
import { lostKeys } from './lost-keys.ts';
import { malformedNames } from './malformed.ts';
import { mismatches, withdrawnGrants } from './mismatches.ts';
import { idleMonitors } from './monitors.ts';
import { unmountedPaths } from './mounts.ts';
import { broughtReferences, removedTargets, strayTargets } from './names.ts';
import { unknownNamespaces } from './namespaces.ts';
import { idlePatches } from './patches.ts';
import { editedTargetPorts, idleEndpoints, newTargetPorts, probedPorts, removedPorts } from './ports.ts';
import { foreignRepositories } from './repositories.ts';
import { respeltWords } from './respelt.ts';
import { contestedClaims } from './rollouts.ts';
import { editedSelector, removedPods } from './selectors.ts';
import { lostHosts } from './served-hosts.ts';
import { takenHosts } from './taken-hosts.ts';
import { unfetchedKeys } from './template-keys.ts';
import { movedReleases, removedMakers } from './unseen.ts';
import { unsetValues } from './unset-values.ts';
import { unexpandedVariables } from './variables.ts';
import { misplacedWriteBacks } from './write-back.ts';

const forms = [
  removedTargets,
  removedPods,
  editedSelector,
  removedPorts,
  editedTargetPorts,
  withdrawnGrants,
  removedMakers,
  idleMonitors,
  uncertifiedHosts,
  lostKeys,
  contestedClaims,
];

const formsOfNew = [
  broughtReferences,
  mismatches,
  newTargetPorts,
  probedPorts,
  idleEndpoints,
  unfetchedKeys,
  unexpandedVariables,
  unknownKind,
  takenHosts,
  unknownNamespaces,
  unlabelledSecrets,
];

export const brokenReference: Rule = {
  id: 'broken-reference',
  severity: 'warning',
  page,
  judgesLoneFiles: true,
  needsBase: true,
  async *change(diff) {
    const edits = resourceEdits(diff);
    for (const edit of edits) for (const form of forms) yield* form(diff, edit);
    for (const brought of broughtResources(diff, edits)) for (const form of formsOfNew) yield* form(diff, brought);
    for (const release of broughtReleases(diff))
      for (const form of [broughtReferences, unknownNamespaces, mismatches]) yield* form(diff, release);
    for (const release of releaseEdits(diff))
      for (const form of [removedTargets, movedReleases]) yield* form(diff, release);
    yield* lostKeyedNames(diff);
    yield* lostHosts(diff);
    yield* cutConnections(diff);
    yield* unsetValues(diff);
    yield* respeltWords(diff);
    yield* lostFiles(diff);
    yield* unmountedPaths(diff);
    yield* switchedOffFeatures(diff, edits);
    yield* borrowedSources(diff);
    yield* strayTargets(diff);
    yield* idleImageEntries(diff, edits);
    yield* newImageEntries(diff);
    yield* idlePatches(diff);
    yield* mistypedDestinations(diff);
    yield* partedNamespaces(diff);
    yield* malformedNames(diff);
    yield* foreignRepositories(diff);
    yield* misaddressedCharts(diff);
    yield* misplacedWriteBacks(diff);
  },
};
