import page from '../../docs/rules/invalid-manifest.md';
import { sourcesOf } from '../argo/application.ts';
import { type SchemaFault, schemaFaults } from '../argo/schema-check.ts';
import type { Application, ArgoObject, Fleet } from '../fleet/model.ts';
import { problemsOf } from '../fleet/problems.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, formatPath, isObject, type JsonObject, type KeyPath, listAt, objectAt, stringAt } from '../yaml/value.ts';
import { ownerOf } from './support/owner.ts';
import { problemReport } from './support/problem-report.ts';
import type { Report, Rule } from './support/rule.ts';
import { explainFault } from './support/schema-words.ts';
import { oncePerLine, reachOf, type WrittenObject, writtenObjects } from './support/written-objects.ts';

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  severity: 'error',
  page,
  check: (fleet) => [
    ...syntaxReports(fleet),
    ...oncePerLine([...writtenObjects(fleet).flatMap(schemaReports), ...fleet.declared.flatMap(specReports)]),
  ],
};

/** A file that a generator cannot read stops its set, which is generator-error's finding. */
function syntaxReports(fleet: Fleet): Report[] {
  return problemsOf(fleet, 'syntax')
    .filter(({ stage }) => stage !== 'expand')
    .map((problem) => {
      const sources = problem.applications.flatMap(({ sources }) => sources);
      const owners = sources.filter(({ problems }) => problems.some(({ place }) => place === problem.place));
      const assumed = owners.length > 0 && owners.every((source) => source.assumed);
      return { ...problemReport(problem), severity: assumed ? 'warning' : 'error' };
    });
}

const faultsByValue = new WeakMap<JsonObject, SchemaFault[]>();

function schemaReports({ kind, object, applications }: WrittenObject): Report[] {
  const faults = faultsByValue.get(object.value) ?? schemaFaults(kind, object.value);
  faultsByValue.set(object.value, faults);
  const subject = `${kind} ${object.name}`.trim();
  const explained = faults
    .filter((fault) => isCertain(fault, object) && !belongsToAnotherRule(fault))
    .map((fault) => ({ fault, ...explainFault(fault, kind, subject) }));
  const meant = new Set(explained.map((each) => each.meant));
  return explained
    .filter(({ fault }) => fault.type !== 'missing' || !meant.has(String(fault.path.at(-1))))
    .map(({ fault, severity, message, help }) => ({
      place: placeOf(object.origin, ...fault.path),
      identity: [subject, fault.type, fieldName(fault.path)],
      severity,
      message,
      help,
      applications,
    }));
}

/** Without list positions, which change when items are added. */
function fieldName(path: KeyPath): string {
  return formatPath(path.filter((key) => typeof key === 'string'));
}

/** Whether the fault will still be there when the object reaches the cluster. */
function isCertain(fault: SchemaFault, object: ArgoObject): boolean {
  const value = at(object.value, ...fault.path);
  const key = String(fault.path.at(-1));
  if (hasUnknown(fault.path.join())) return false;
  if (value === null && mayLackValues(object) && fault.type !== 'unknown') return false;
  if (fault.type === 'missing') return !mayBePartial(object);
  if (fault.type === 'unknown') return !(key.startsWith('$') && mayBePartial(object));
  return typeof value !== 'string' || !(hasUnknown(value) || isFilledLater(value, object));
}

/** A chart applied by hand may be given values that we do not see, and a stand-in has none to give. */
function mayLackValues({ root, parent }: ArgoObject): boolean {
  return parent ? parent.assumed : root.kind === 'chart';
}

/** A loose file can be the input of envsubst or a scaffolder. In a set, `{{` is the set's own syntax. */
function isFilledLater(text: string, object: ArgoObject): boolean {
  return isLoose(object) && (text.includes('${') || (text.includes('{{') && object.value.kind !== 'ApplicationSet'));
}

function isLoose({ root, parent }: ArgoObject): boolean {
  return root.kind === 'file' && !parent;
}

/** Patches have yet to be applied to it, or it is one itself: a loose object that lacks most of what makes one whole. */
function mayBePartial(object: ArgoObject): boolean {
  const { value, asWritten } = object;
  if (asWritten || !isLoose(object)) return asWritten;
  const spec = value.kind === 'ApplicationSet' ? objectAt(value, 'spec', 'template', 'spec') : objectAt(value, 'spec');
  const essentials = [spec.project, spec.destination, spec.source ?? spec.sources ?? spec.sourceHydrator];
  if (value.kind === 'ApplicationSet') essentials.push(at(value, 'spec', 'generators'));
  return '$patch' in value || essentials.filter((field) => field === undefined).length > 1;
}

/** A misplaced cluster selector that becomes an empty one is empty-cluster-selector's finding. */
function belongsToAnotherRule(fault: SchemaFault): boolean {
  if (fault.type !== 'unknown') return false;
  const { struct, value, path } = fault.parent;
  const isEmpty = (selector: JsonObject) =>
    Object.keys(objectAt(selector, 'matchLabels')).length + listAt(selector, 'matchExpressions').length === 0;
  if (struct.name === 'Selector' && path.at(-2) === 'clusters') return isEmpty(value);
  const isRequirement = ['matchLabels', 'matchExpressions'].includes(String(fault.path.at(-1)));
  return struct.name === 'ClusterGenerator' && isRequirement && isEmpty(objectAt(value, 'selector'));
}

interface SpecFault {
  path: KeyPath;
  message: string;
  help: string;
}

/** What the schema allows but Argo CD refuses. These depend on values, so a set is judged by what it generates. */
function specReports(application: Application): Report[] {
  const faults = [...destinationFaults(application), ...retryFaults(application), ...sourceFaults(application)];
  return faults.map(({ path, message, help }) => ({
    place: placeOf(application.origin, ...path),
    identity: [ownerOf(application), 'spec', fieldName(path)],
    severity: application.asWritten ? 'warning' : 'error',
    message,
    help,
    applications: reachOf(application),
  }));
}

const invalidSpec = 'Argo CD reports an InvalidSpecError and never syncs it';

function* destinationFaults(application: Application): Generator<SpecFault> {
  const path = ['spec', 'destination'];
  const [server = '', name = ''] = ['server', 'name'].map((field) => stringAt(application.value, ...path, field));
  if (isNeverEmpty(server, application) && isNeverEmpty(name, application)) {
    yield {
      path: [...path, 'name'],
      message: `The destination of ${ownerOf(application)} has both server ${server} and name ${name}, so ${invalidSpec}.`,
      help: 'Keep one of server and name.',
    };
  } else if (isFinal(application) && lacksAll(application.value, path, ['server', 'name'])) {
    yield {
      path,
      message: `The destination of ${ownerOf(application)} has neither server nor name, so ${invalidSpec}.`,
      help: 'Set one of them. The cluster that Argo CD runs in has the name in-cluster.',
    };
  }
}

/** A stand-in's value may turn out to be empty, but every cluster has a name and a server. */
function isNeverEmpty(text: string, application: Application): boolean {
  if (!hasUnknown(text)) return text !== '' && !isFilledLater(text, application);
  return application.set?.applications.length !== 0 && /^⟪(name|server)⟫$/.test(text);
}

/** No value, patch or parameter that we cannot see is still to come, and no field is in the wrong place. */
function isFinal(application: Application): boolean {
  const written = application.set ?? application;
  const isSound = faultsByValue.get(written.value)?.length === 0;
  return isSound && !application.assumed && !mayBePartial(written) && !mayLackValues(written);
}

function lacksAll(value: JsonObject, path: KeyPath, fields: readonly string[]): boolean {
  return isObject(at(value, ...path)) && fields.every((field) => (at(value, ...path, field) ?? '') === '');
}

function* sourceFaults(application: Application): Generator<SpecFault> {
  if (!isFinal(application)) return;
  const [owner, sources] = [ownerOf(application), sourcesOf(application.value)];
  if (sources.length === 0) {
    yield { path: ['spec'], message: `${owner} has no source, so ${invalidSpec}.`, help: 'Add spec.source.' };
  }
  for (const { value, path } of sources) {
    if (lacksAll(value, [], path[1] === 'sources' ? ['path', 'chart', 'ref'] : ['path', 'chart'])) {
      yield {
        path,
        message: `A source of ${owner} has neither path nor chart, so ${invalidSpec}.`,
        help: 'Set one of them. The top of a repository is the path ".".',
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

/** Whole seconds, or a Go duration. */
const duration = /^[-+]?(\d+|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;

function* retryFaults(application: Application): Generator<SpecFault> {
  for (const field of ['duration', 'maxDuration']) {
    const path = ['spec', 'syncPolicy', 'retry', 'backoff', field];
    const text = stringAt(application.value, ...path);
    if (text === '' || duration.test(text) || hasUnknown(text) || isFilledLater(text, application)) continue;
    yield {
      path,
      message: `The retry ${field} ${JSON.stringify(text)} of ${ownerOf(application)} is not a duration. When a retry is due, the sync ends in Error instead.`,
      help: 'Use the units s, m and h, as in 30s or 1h30m. There is no unit for days.',
    };
  }
}
