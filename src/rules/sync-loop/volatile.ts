import { effectsOf, hiddenUnderAll } from '../../analysis/ignore/effects.ts';
import { ignoreEntryFor } from '../../analysis/ignore/entry-text.ts';
import { lacksRespect, respect } from '../../analysis/ignore/respect.ts';
import { automationOf } from '../../argo/application.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/rule.ts';
import { type Application, type Fleet, ignoreRuleSetsOf, type Source } from '../../fleet/model.ts';
import { ruleMatches } from '../../ignore/index.ts';
import { trustsArgoCd } from '../../ignore/managers.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { plural } from '../../text.ts';
import { placeOf } from '../../yaml/origin.ts';
import { formatPath, type KeyPath } from '../../yaml/value.ts';

/** A resource with fields that differ at each render, and that Argo CD compares. */
interface Restless {
  resource: Resource;
  paths: [KeyPath, ...KeyPath[]];
  looksUp: boolean;
}

/** One match for a source, since one random value often shows in several resources: a key, its bundle, its checksum. */
export async function volatileValues(fleet: Fleet, application: Application, source: Source): Promise<Match[]> {
  const all = await restlessIn(fleet, application, source);
  const first = all.find(({ resource }) => resource.kind === 'Secret') ?? all[0];
  if (!first) return [];
  const others = all.filter((each) => each !== first);
  const more = all.flatMap(({ paths }) => paths).length - 1;
  const reason = first.looksUp ? ', since lookup finds nothing under Argo CD' : '';
  const also = more > 0 ? ` The same goes for ${more} more ${plural(more, 'field')}.` : '';
  const effect = automationOf(application.value).automated ? 'rewrites it' : 'makes the Application OutOfSync';
  return [
    {
      place: placeOfField(first),
      identity: [isRenamed(first) ? first.resource.kind : named(`${first.resource.kind} ${first.resource.name}`)],
      message: `${describeField(first)} comes out differently at each render${reason}.${also} Every commit to the repository, and every hard refresh, ${effect}.`,
      help: helpFor(application, [first, ...others]),
      related: others.map((each) => ({ place: placeOfField(each), label: describeField(each) })),
      applications: [application],
      resource: first.resource,
      premises: ['values'],
    },
  ];
}

async function restlessIn(fleet: Fleet, application: Application, { volatile }: Source): Promise<Restless[]> {
  const rules = ignoreRuleSetsOf(application).flat();
  return ((await effectsOf(fleet)).get(application) ?? []).flatMap((effect) => {
    const { resource } = effect;
    const { paths = [], looksUp = false } = volatile.get(resource.value) ?? {};
    const [first, ...rest] = paths.filter((path) => !hiddenUnderAll(effect, path));
    if (!first || rules.some((rule) => rule.steps.some(trustsArgoCd) && ruleMatches(rule, resource))) return [];
    return [{ resource, paths: [first, ...rest], looksUp }];
  });
}

function isRenamed({ paths }: Restless): boolean {
  return paths.some((path) => formatPath(path) === 'metadata.name');
}

function placeOfField({ resource, paths }: Restless) {
  return placeOf(resource.origin, ...paths[0]);
}

/** A random name is left out, so that two runs give the same words. */
function describeField(restless: Restless): string {
  const { resource, paths } = restless;
  return isRenamed(restless)
    ? `The name of a ${resource.kind}`
    : `${formatPath(paths[0])} of ${describeResource(resource)}`;
}

function helpFor(application: Application, all: readonly Restless[]): string {
  if (all.some(isRenamed)) return 'Give it a fixed name, or make it a hook. No ignore rule can hide a name.';
  const entries = all.map(({ resource, paths }) => ignoreEntryFor(resource, paths)).join(', ');
  const option = lacksRespect(application) ? `, with the sync option ${respect}` : '';
  return `Give the chart a fixed value or an existing Secret, or add to the Application's ignoreDifferences${option}: ${entries}`;
}
