import type { Rule } from '../findings/rule.ts';
import { appRemoved } from './app-removed.ts';
import { broadIgnore } from './broad-ignore.ts';
import { brokenReference } from './broken-reference/index.ts';
import { contestedField } from './contested-field.ts';
import { dataLoss } from './data-loss/index.ts';
import { deadIgnore } from './dead-ignore/index.ts';
import { duplicateKey } from './duplicate-key/index.ts';
import { duplicateName } from './duplicate-name/index.ts';
import { emptyClusterSelector } from './empty-cluster-selector.ts';
import { excludedResource } from './excluded-resource.ts';
import { floatingRevision } from './floating-revision.ts';
import { frozenList } from './frozen-list.ts';
import { generatorCollision } from './generator-collision.ts';
import { generatorError } from './generator-error/index.ts';
import { hiddenChange } from './hidden-change.ts';
import { hpaReplicas } from './hpa-replicas/index.ts';
import { hpaRequests } from './hpa-requests.ts';
import { ignoreExpectation } from './ignore-expectation.ts';
import { immutableChange } from './immutable-change/index.ts';
import { inertApplication } from './inert-application.ts';
import { invalidAnnotation } from './invalid-annotation.ts';
import { invalidIgnore } from './invalid-ignore.ts';
import { invalidImage } from './invalid-image.ts';
import { invalidManifest } from './invalid-manifest/index.ts';
import { invalidResource } from './invalid-resource/index.ts';
import { invalidSetting } from './invalid-setting.ts';
import { invalidSyncOption } from './invalid-sync-option.ts';
import { legacyTemplate } from './legacy-template.ts';
import { limitExceeded } from './limit-exceeded.ts';
import { lostValue } from './lost-value/index.ts';
import { manualPrune } from './manual-prune.ts';
import { missingCreateNamespace } from './missing-create-namespace/index.ts';
import { missingRespectIgnore } from './missing-respect-ignore.ts';
import { missingServerSideApply } from './missing-server-side-apply.ts';
import { missingSkipDryRun } from './missing-skip-dry-run.ts';
import { orphanFile } from './orphan-file.ts';
import { permanentDiff } from './permanent-diff.ts';
import { policy } from './policy/index.ts';
import { positionalIgnore } from './positional-ignore.ts';
import { projectViolation } from './project-violation/index.ts';
import { removedApi } from './removed-api.ts';
import { renderError } from './render-error.ts';
import { rollingSyncGap } from './rolling-sync-gap.ts';
import { shadowedSetting } from './shadowed-setting.ts';
import { sharedResource } from './shared-resource/index.ts';
import { syncDeadlock } from './sync-deadlock/index.ts';
import { syncLoop } from './sync-loop/index.ts';
import { uncheckedSource } from './unchecked-source.ts';
import { unguardedFanOut } from './unguarded-fan-out.ts';
import { unmatchedClusterSelector } from './unmatched-cluster-selector.ts';
import { unusedSuppression } from './unused-suppression.ts';

/** Every rule, under its subject. The first five subjects are the headline checks. */
export const subjects: readonly { title: string; rules: readonly Rule[] }[] = [
  { title: 'Autoscalers', rules: [hpaReplicas, hpaRequests] },
  {
    title: 'Ignore rules',
    rules: [broadIgnore, deadIgnore, invalidIgnore, positionalIgnore, frozenList, hiddenChange, ignoreExpectation],
  },
  { title: 'Collisions', rules: [duplicateKey, shadowedSetting, generatorCollision, duplicateName, sharedResource] },
  { title: 'Cluster selectors', rules: [emptyClusterSelector, unmatchedClusterSelector] },
  {
    title: 'Sync options',
    rules: [missingRespectIgnore, missingCreateNamespace, missingServerSideApply, missingSkipDryRun, invalidSyncOption],
  },
  { title: 'What a change destroys or breaks', rules: [dataLoss, appRemoved, immutableChange, brokenReference] },
  {
    title: 'Syncs that fail or never settle',
    rules: [
      projectViolation,
      invalidResource,
      invalidImage,
      removedApi,
      excludedResource,
      syncDeadlock,
      syncLoop,
      permanentDiff,
      contestedField,
      invalidAnnotation,
    ],
  },
  { title: 'ApplicationSets', rules: [generatorError, rollingSyncGap] },
  {
    title: 'Manifests and renders',
    rules: [invalidManifest, invalidSetting, renderError, lostValue, orphanFile, inertApplication],
  },
  { title: 'House rules', rules: [policy, floatingRevision, manualPrune, legacyTemplate, unguardedFanOut] },
  { title: 'The check itself', rules: [limitExceeded, uncheckedSource, unusedSuppression] },
];

/** In the order in which they run. unused-suppression judges what the others left, so it must stay the last. */
export const rules: readonly Rule[] = subjects.flatMap((subject) => subject.rules);
