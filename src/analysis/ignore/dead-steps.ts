import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { applyStep, type Hidden, jqCompileError } from '../../ignore/index.ts';
import { describeResource } from '../../kube/resource.ts';
import { schemaAt } from '../../kube/schema.ts';
import { builtInApis } from '../../kube/table.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { formatPointer, pointerKeys } from '../../yaml/pointer.ts';
import { formatPath, type KeyPath } from '../../yaml/value.ts';
import type { Sample } from './effects.ts';
import { lenient, outline, stepPaths } from './step-text.ts';

/** Why a pointer or a jq expression hides nothing. */
export interface DeadStep {
  message: string;
  help: string;
  /** The text that the author meant, when one small edit gives it. */
  meant?: string;
  /** The one resource that it fails on, and what it was to hide there. */
  witness?: { sample: Sample; hidden: readonly Hidden[] };
}

/** A fault that the text alone proves. */
export function deadByText(rule: IgnoreRule, step: IgnoreStep): DeadStep | undefined {
  if (step.type === 'manager' || hasUnknown(step.text) || step.text.includes('{{')) return undefined;
  const dead = step.type === 'pointer' ? deadPointer(rule, step.text) : deadExpression(rule, step);
  return dead ?? deadStringData(rule, step) ?? unknownField(rule, step);
}

/** The kinds of other groups had other fields in older versions, which a rule may be for. */
const steadyGroups = ['', 'apps', 'batch'];

/** A built-in kind keeps no field that its schema lacks. Only the upper levels are judged, to which a new version adds little. */
function unknownField({ group, kind }: IgnoreRule, step: IgnoreStep): DeadStep | undefined {
  const [{ path } = { path: [] }, other] = stepPaths(step);
  const apis = builtInApis.filter((api) => api.group === group && api.kind === kind && steadyGroups.includes(group));
  const lacks = (length: number) =>
    apis.every(({ schema }) => {
      const holder = schemaAt(schema, path.slice(0, length - 1));
      return holder?.fields && !holder.items && !holder.fields().has(String(path[length - 1]));
    });
  const length =
    apis.length > 0 && !other ? [1, 2, 3, 4].find((each) => each <= path.length && lacks(each)) : undefined;
  if (!length || typeof path[length - 1] !== 'string') return undefined;
  return {
    message: `${shown(step.text)} hides nothing: a ${kind} has no field ${formatPath(path.slice(0, length))}.`,
    help: 'Correct the path or the kind.',
  };
}

/** Beside a step for `data` it is a harmless precaution. */
function deadStringData({ group, kind, steps }: IgnoreRule, step: IgnoreStep): DeadStep | undefined {
  const enters = (field: string) => (each: IgnoreStep) => stepPaths(each).some(({ path }) => path[0] === field);
  if (group !== '' || kind !== 'Secret' || !enters('stringData')(step) || steps.some(enters('data'))) return undefined;
  return {
    message: `${shown(step.text)} hides nothing: Argo CD moves a Secret's stringData into data before it compares.`,
    help: `Add ${shown(step.text).replace('stringData', 'data')}, which works even where Git says stringData.`,
  };
}

/** A fault of the text, or one that shows when the step is run on the resources that its rule matches. */
export async function deadStepOf(
  rule: IgnoreRule,
  step: IgnoreStep,
  samples: readonly Sample[],
): Promise<DeadStep | undefined> {
  if (step.type === 'manager' || hasUnknown(step.text)) return undefined;
  if (step.type === 'jq' && (await jqCompileError(step.text))) return undefined;
  const outcomes = await Promise.all(samples.map((sample) => applyStep(rule, step, sample)));
  const works = outcomes.some(({ hidden }) => hidden.length > 0);
  const dead = works ? undefined : deadByText(rule, step);
  if (dead) return dead;
  if (step.type === 'pointer') return works ? undefined : slashInKey(rule, step, samples);
  const failures = outcomes.map(({ failures: [failure] }) => (failure && !failure.limit ? failure.message : ''));
  if (failures.length > 0 && failures.every((message) => isBoundToFail(rule, step, message))) {
    return {
      message: `The expression ${shown(step.text)} fails whenever it runs (${reason(failures[0] ?? '')}). Argo CD drops the error, so it hides nothing.`,
      help: 'Write it as a path to the fields, with [] for the items of a list and select(...) to choose among them.',
    };
  }
  return missingList(
    rule,
    step,
    samples.filter((sample, index) => !sample.example && failures[index]?.includes('Cannot iterate')),
  );
}

function shown(expression: string): string {
  return expression.trim().replace(/\s+/g, ' ');
}

function reason(failure: string): string {
  return failure.startsWith('Invalid path') ? 'it gives a value, not a path' : failure;
}

/** Failures that come from the expression or from the kind's schema, not from what one object happens to hold. */
function isBoundToFail({ kind }: IgnoreRule, { text }: IgnoreStep, failure: string): boolean {
  if (/\b(if|try)\b|\/\//.test(text)) return false;
  if (/^Invalid path|^invalid regular expression/.test(failure)) return true;
  return !kind.includes('*') && /^Cannot index (array with (string|")|object with number)/.test(failure);
}

async function missingList(
  rule: IgnoreRule,
  step: IgnoreStep,
  failing: readonly Sample[],
): Promise<DeadStep | undefined> {
  const meant = lenient(step.text);
  const outcomes = await Promise.all(failing.map((sample) => applyStep(rule, { ...step, text: meant }, sample)));
  const index = outcomes.findIndex(({ hidden }) => hidden.length > 0);
  const [sample, outcome] = [failing[index], outcomes[index]];
  if (!sample || !outcome) return undefined;
  return {
    message: `The expression ${shown(step.text)} fails on ${describeResource(sample)}, where [] meets a list that is missing. Argo CD drops the error, so it hides nothing at all in that resource.`,
    help: `Write []? to pass over a missing list: ${shown(meant)}`,
    meant,
    witness: { sample, hidden: outcome.hidden },
  };
}

const topFields = ['metadata', 'spec', 'status', 'data', 'stringData', 'webhooks', 'rules'];

function deadPointer(rule: IgnoreRule, pointer: string): DeadStep | undefined {
  const dead = (why: string, help: string, meant?: string) => ({
    message: `The pointer "${pointer}" hides nothing: ${why}.`,
    help,
    meant,
  });
  const keys = pointerKeys(pointer);
  if (keys.length === 0) {
    const help = 'Write it like /spec/replicas; a path with dots belongs under jqPathExpressions.';
    return dead('it has no slash, and Argo CD reads only what follows one', help);
  }
  const head = pointer.slice(0, pointer.indexOf('/'));
  if (topFields.includes(head.replace(/^\$?\./, '').split('.')[0] ?? '') && !topFields.includes(keys[0] ?? '')) {
    const help = head.includes('.')
      ? 'Write it like /spec/replicas, with a slash before each key.'
      : `Write /${pointer}.`;
    return dead(`Argo CD drops what precedes the first slash, which leaves ${formatPointer(keys)}`, help);
  }
  if (keys.includes(''))
    return dead(
      'a slash at the end, or a doubled one, names a key that is empty',
      'Remove that slash, and name the field.',
    );
  const entry = entryIndex(rule, keys);
  const wildcard = keys.find((key, index) => key === '*' || (index === entry && key.includes('*')));
  if (wildcard) {
    const help = 'Use jqPathExpressions, where [] stands for every item or key.';
    return dead(`pointers have no wildcards, so "${wildcard}" is read as the name of a key`, help);
  }
  const bracketed = keys.find((key) => /\[(\*|-?\d*)\]$|\[\?\(/.test(key));
  if (bracketed) {
    const help = 'Give a position as a key of its own, as in /containers/0/image, or use jqPathExpressions.';
    return dead(`pointers have no brackets, so "${bracketed}" is read as the name of a key`, help);
  }
  if (entry === undefined || keys.length <= entry + 1) return undefined;
  const [key = '', ...rest] = keys.slice(entry);
  if (keys[entry - 1] === 'data' || rest.length > 1 || (key.includes('/') && rest.length > 0)) {
    return dead(
      `the value of "${key}" is text, which has no fields`,
      `End the pointer at the key, and write ~1 for a slash within it.`,
    );
  }
  return unescaped(pointer, keys, entry);
}

function unescaped(pointer: string, keys: readonly string[], index: number): DeadStep {
  const key = keys.slice(index, index + 2).join('/');
  const meant = formatPointer(keys.toSpliced(index, 2, key));
  return {
    message: `The pointer "${pointer}" hides nothing: the slash in the key "${key}" is read as a step into "${keys[index]}".`,
    help: `Write a slash within a key as ~1: ${meant}`,
    meant,
  };
}

/** The position of the key in a map whose values are all text, if the path enters one. */
function entryIndex({ group, kind }: IgnoreRule, path: KeyPath): number | undefined {
  if (path[0] === 'data' && group === '' && (kind === 'ConfigMap' || kind === 'Secret')) return 1;
  if (path.includes('openAPIV3Schema')) return undefined;
  const index = path.findIndex(
    (key, position) =>
      key === 'matchLabels' || ((key === 'labels' || key === 'annotations') && path[position - 1] === 'metadata'),
  );
  return index < 0 ? undefined : index + 1;
}

/** In any other map, a key with a slash is known only from a resource that has it. */
async function slashInKey(
  rule: IgnoreRule,
  step: IgnoreStep,
  samples: readonly Sample[],
): Promise<DeadStep | undefined> {
  const keys = pointerKeys(step.text);
  const index = keys.findIndex((key) => key.includes('.'));
  if (index < 0 || index === keys.length - 1) return undefined;
  const dead = unescaped(step.text, keys, index);
  const outcomes = await Promise.all(
    samples.map((sample) => applyStep(rule, { ...step, text: dead.meant ?? '' }, sample)),
  );
  return outcomes.some(({ hidden }) => hidden.length > 0) ? dead : undefined;
}

const builders =
  /^(to_entries|from_entries|with_entries|map|map_values|del|keys|length|has|test|startswith|contains)\b/;

function deadExpression(rule: IgnoreRule, step: IgnoreStep): DeadStep | undefined {
  const top = outline(step.text);
  if (/\b(as|if|try|def|reduce|foreach)\b|\/\/|,/.test(top)) return undefined;
  const stages = top.split('|').map((stage) => stage.trim());
  const builder = stages.map((stage) => builders.exec(stage)?.[0] ?? /[=!]=/.exec(stage)?.[0]).find(Boolean);
  if (builder) {
    const advice =
      builder === 'del'
        ? 'Leave del out: Argo CD adds it.'
        : 'Choose items with [] | select(...), and keys with .[keys[] | select(...)].';
    return {
      message: `The expression ${shown(step.text)} hides nothing: ${builder} gives a value, and only a path can be deleted. It fails when it runs, and Argo CD drops the error.`,
      help: advice,
    };
  }
  const [{ path } = { path: [] }] = stepPaths(step);
  const entry = entryIndex(rule, path);
  if (entry === undefined || typeof path[entry] !== 'string' || typeof path[entry + 1] !== 'string') return undefined;
  return {
    message: `The expression ${shown(step.text)} hides nothing: the value of "${path[entry]}" is text, which has no fields.`,
    help: `If the key has dots in it, put it in quotes: .["${path.slice(entry).join('.')}"]`,
  };
}
