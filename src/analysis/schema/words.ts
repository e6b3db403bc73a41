import { describeType, describeValue } from '../../argo/describe-value.ts';
import { type ArgoKind, newestArgocd, type Shape } from '../../argo/schema.ts';
import { hasField, type Violation } from '../../argo/schema-check.ts';
import type { Severity } from '../../config/settings.ts';
import { nearest } from '../../nearest.ts';
import { at, formatPath, isObject, type Json } from '../../yaml/value.ts';

export interface FaultWords {
  severity?: Severity;
  message: string;
  help: string;
  /** The field that the author meant to set, which is then not reported as missing too. */
  meant?: string;
  /** For a misplaced field: the map that it is in, and the one where it belongs. */
  move?: { from: string; to: string };
}

/** `subject` names the object: `Application web`. */
export function explainViolation(violation: Violation, kind: ArgoKind, subject: string): FaultWords {
  const field = formatPath(violation.path);
  if (violation.type === 'unknown') {
    return explainUnknown(violation, kind, subject, refusal('field'));
  }
  if (violation.type === 'too-new') {
    if (violation.path.at(-3) === 'generators') {
      return {
        message: `${subject} uses the ${violation.path.at(-1)} generator, which came with Argo CD ${violation.since}. With ${violation.version}, which the settings name, it gives no Application.`,
        help: 'Use another generator, or raise argocdVersion in the settings if you have upgraded.',
      };
    }
    return {
      severity: 'notice',
      message: `${field} of ${subject} is a field from Argo CD ${violation.since} on. With ${violation.version}, which the settings name, ${refusal('field')}.`,
      help: 'Remove it, or raise argocdVersion in the settings if you have upgraded.',
    };
  }
  if (violation.type === 'missing') {
    const message = `${subject} lacks the required field ${field}, so Kubernetes rejects it.`;
    return { message, help: missingHelp(violation, field) };
  }
  return {
    message: `${field} of ${subject} must be ${describeShape(violation.expected)} but is ${describeFound(violation)}, so Kubernetes rejects the object.`,
    help: typeHelp(violation.value, violation.expected),
  };
}

function refusal(fields: string): string {
  return `kubectl rejects the object, and a parent Application drops the ${fields} and stays OutOfSync`;
}

/** Several fields of one map that all belong in one other. */
export function explainSlip(
  names: string[],
  { from, to }: NonNullable<FaultWords['move']>,
  subject: string,
  dropped = refusal('fields'),
): FaultWords {
  return {
    message: `${names.slice(0, -1).join(', ')} and ${names.at(-1)} belong ${under(to)} of ${subject}, not ${under(from)}: ${dropped}.`,
    help: `Check the indentation. Move them to ${to || 'the top level'}, or remove those that are set there already.`,
  };
}

function missingHelp({ path }: Violation, field: string): string {
  if (path.at(-1) === 'group') return `Add ${field}. The core group is written "".`;
  const isGeneratorTemplate = path.includes('generators') && path.includes('template');
  return isGeneratorTemplate ? `Add ${field}. In a generator's template it may be empty.` : `Add ${field}.`;
}

/** `dropped` is a clause that says what becomes of the field. */
export function explainUnknown(
  violation: Violation & { type: 'unknown' },
  kind: ArgoKind,
  subject: string,
  dropped: string,
): FaultWords {
  const { path, parent, home } = violation;
  const [name, field] = [String(path.at(-1)), formatPath(path)];
  const unset = [...parent.struct.fields.keys()].filter((known) => at(parent.value, known) === undefined);
  const meant = nearest(name, unset);
  const misspelt = meant && {
    message: `${field} of ${subject} is a misspelling of ${meant}: ${dropped}.`,
    help: `Rename it to ${meant}.`,
    meant,
  };
  if (misspelt && meant.toLowerCase() === name.toLowerCase()) return misspelt;
  if (kind === 'Application' && hasField('ApplicationSet', path)) {
    return {
      message: `${field} belongs in an ApplicationSet, but ${subject} has no such field: ${dropped}.`,
      help: 'Remove it. If the fields below it are meant for this Application, move them to where an Application has them.',
    };
  }
  if (home !== undefined) {
    return {
      message: `${name} belongs ${under(home)} of ${subject}, not ${under(formatPath(parent.path))}: ${dropped}.`,
      help: `Move it to ${home ? `${home}.${name}` : 'the top level'}, or remove it if it is set there already.`,
      meant: name,
      move: { from: formatPath(parent.path), to: home },
    };
  }
  if (!misspelt && name.includes('/') && parent.path.at(-1) === 'metadata') {
    const metadata = formatPath(parent.path);
    return {
      message: `${name} is an annotation or a label, but stands straight in ${metadata} of ${subject}: ${dropped}.`,
      help: `Move it to ${metadata}.annotations, or to ${metadata}.labels.`,
    };
  }
  const known = `The known fields here are ${[...parent.struct.fields.keys()].join(', ')}.`;
  // The top level and its metadata belong to Kubernetes, and no field of Argo CD has a dot or a slash in its name, or
  // the name of the map that holds it.
  const isNeverField =
    path.length === 1 || (path.length === 2 && path[0] === 'metadata') || /[./]/.test(name) || name === path.at(-2);
  if (!misspelt && isNeverField) {
    const message = `${field} of ${subject} is not a field in any version of Argo CD: ${dropped}.`;
    return { severity: 'warning', message, help: known };
  }
  return (
    misspelt || {
      severity: 'notice',
      message: `${field} of ${subject} is not a field in Argo CD ${newestArgocd}. Unless your version has it, ${dropped}.`,
      help: known,
    }
  );
}

function under(path: string): string {
  return path ? `in ${path}` : 'at the top level';
}

function describeShape(shape: Shape): string {
  if (shape.type === 'enum') return `one of ${shape.values.join(', ')}`;
  const words: Partial<Record<Shape['type'], string>> = {
    string: 'a string',
    boolean: 'true or false',
    integer: 'a whole number',
    intOrString: 'a whole number or a string',
    list: 'a list',
  };
  return words[shape.type] ?? 'a map';
}

/** Fields whose value is often written as a number by mistake, and is never a credential. */
const plainFields = [
  'targetRevision',
  'revision',
  'version',
  'kubeVersion',
  'duration',
  'maxDuration',
  'namespace',
  'project',
  'path',
];

function describeFound({ path, value, expected }: Violation & { type: 'wrong-type' }): string {
  const isPlain =
    ['boolean', 'integer', 'enum'].includes(expected.type) ||
    (plainFields.includes(String(path.at(-1))) && typeof value === 'number');
  return isPlain ? describeValue(value) : describeType(value);
}

function typeHelp(value: Json, expected: Shape): string {
  if (value === null) return 'Remove the empty item, or give it a value.';
  if (expected.type === 'enum') return `Use ${describeShape(expected)}.`;
  if (expected.type === 'list') return 'Start each item with "- ".';
  if (expected.type === 'string') {
    if (isObject(value)) return 'Write it as a string: in quotes, or as a block after "|".';
    return Array.isArray(value) ? 'Give one string instead of a list.' : 'Put the value in quotes.';
  }
  if (typeof value === 'string' && value.includes('{{')) {
    return "An ApplicationSet renders only fields that are strings. Set this one in the set's templatePatch.";
  }
  const isScalar = expected.type === 'boolean' || expected.type === 'integer';
  return `Write ${describeShape(expected)} here${isScalar ? ', without quotes' : ''}.`;
}
