import { applicationsForMatch, ownerOf } from '../../analysis/owner.ts';
import { violationsOf } from '../../analysis/schema/violations.ts';
import { sourcesOf } from '../../argo/application.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { isDuration } from '../../text.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, isObject, type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';

type SpecFault = Pick<Match, 'message' | 'help' | 'premises' | 'written'> & { path: KeyPath };

/** What the schema allows but Argo CD refuses. These depend on values, so a set is judged by what it generates. */
export function specMatches(application: Application): Match[] {
  const refusals = [...twoDestinations(application), ...badDurations(application), ...missingFields(application)];
  return refusals.map(({ path, ...match }) => ({
    ...match,
    place: placeOf(application.origin, ...path),
    identity: [named(ownerOf(application)), 'spec', fieldName(path)],
    applications: applicationsForMatch(application),
    object: application,
  }));
}

const invalidSpec = 'Argo CD reports an InvalidSpecError and never syncs it';

const destination = ['spec', 'destination'];

function* twoDestinations(application: Application): Generator<SpecFault> {
  const [server = '', name = ''] = ['server', 'name'].map((field) =>
    stringAt(application.value, ...destination, field),
  );
  if (!isNeverEmpty(server, application) || !isNeverEmpty(name, application)) return;
  yield {
    path: [...destination, 'name'],
    message: `The destination of ${ownerOf(application)} has both server ${server} and name ${name}, so ${invalidSpec}.`,
    help: 'Keep one of server and name.',
    written: { text: `${server} ${name}`, holder: application },
  };
}

/** A stand-in's value may turn out to be empty, but every cluster has a name and a server. */
function isNeverEmpty(text: string, application: Application): boolean {
  if (!hasUnknown(text)) return text !== '';
  return application.set?.applications.length !== 0 && /^⟪(name|server)⟫$/.test(text);
}

function missingFields(application: Application): SpecFault[] {
  const written = application.set ?? application;
  // A field that is missing only because it is misspelt or misplaced is reported as that.
  if (violationsOf(application.set ? 'ApplicationSet' : 'Application', written).length > 0) return [];
  return [...noDestination(application), ...incompleteSources(application)].map((refusal) => ({
    ...refusal,
    premises: ['spec', 'empty'],
  }));
}

function* noDestination(application: Application): Generator<SpecFault> {
  if (!lacksAll(application.value, destination, ['server', 'name'])) return;
  yield {
    path: destination,
    message: `The destination of ${ownerOf(application)} has neither server nor name, so ${invalidSpec}.`,
    help: 'Set one of them. The cluster that Argo CD runs in has the name in-cluster.',
  };
}

function lacksAll(value: JsonObject, path: KeyPath, fields: readonly string[]): boolean {
  return isObject(at(value, ...path)) && fields.every((field) => (at(value, ...path, field) ?? '') === '');
}

function* incompleteSources(application: Application): Generator<SpecFault> {
  const [owner, sources] = [ownerOf(application), sourcesOf(application.value)];
  if (sources.length === 0) {
    yield { path: ['spec'], message: `${owner} has no source, so ${invalidSpec}.`, help: 'Add spec.source.' };
  }
  for (const { value, path } of sources) {
    // What is applied by hand may get its URL from a script.
    if (value.repoURL === '' && application.parent) {
      yield {
        path: [...path, 'repoURL'],
        message: `A source of ${owner} has an empty repoURL, so ${invalidSpec}.`,
        help: 'Set it to the address of the repository.',
      };
    } else if (lacksAll(value, [], path[1] === 'sources' ? ['path', 'chart', 'ref'] : ['path', 'chart'])) {
      yield {
        path,
        message: `A source of ${owner} has neither path nor chart, so ${invalidSpec}.`,
        help: 'Set one of them. The repository root is the path ".".',
      };
    } else if (stringAt(value, 'chart') !== '' && lacksAll(value, [], ['targetRevision'])) {
      yield {
        path: [...path, 'chart'],
        message: `The chart ${stringAt(value, 'chart')} of ${owner} has no targetRevision, so ${invalidSpec}.`,
        help: 'Set targetRevision to a version of the chart.',
      };
    }
  }
}

function* badDurations(application: Application): Generator<SpecFault> {
  for (const field of ['duration', 'maxDuration']) {
    const path = ['spec', 'syncPolicy', 'retry', 'backoff', field];
    const text = stringAt(application.value, ...path);
    // A number is whole seconds.
    if (/^([-+]?\d+)?$/.test(text) || isDuration(text) || hasUnknown(text)) continue;
    yield {
      path,
      message: `The retry ${field} ${JSON.stringify(text)} of ${ownerOf(application)} is not a duration. When a retry is due, the sync ends in Error instead.`,
      help: 'Use the units s, m and h, as in 30s or 1h30m. There is no unit for days.',
      written: { text, holder: application },
    };
  }
}
