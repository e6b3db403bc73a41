import { LimitError } from '../limits.ts';
import { once } from '../memo.ts';
import type { TextFile } from '../yaml/origin.ts';
import { at, isZero, type JsonObject } from '../yaml/value.ts';
import { TemplateError, UnsupportedError } from './errors.ts';
import { parse } from './parser.ts';
import type { Pipeline, Template, TemplateNode } from './syntax.ts';

/** A field of the data at the top, as `.a.b` or `$.a.b` reads it. */
export interface Read {
  chain: readonly string[];
  offset: number;
  /** `printed`: it is put out as it is, with no default. `required`: Helm fails without it. */
  use: 'printed' | 'required' | 'other';
}

/** These print nothing, or an empty text, for a value that is not set. */
const printers = new Set(['b64enc', 'indent', 'lower', 'nindent', 'quote', 'squote', 'trim', 'upper']);

const parsedByFile = new WeakMap<TextFile, Template | undefined>();

/**
 * What a chart's template reads when it is given these data. It follows only the branches whose condition reads fields
 * that are all set, and takes a named template to be given the whole data. None if the template does not parse.
 */
export function readsOf(file: TextFile, data: JsonObject): Read[] {
  const template = once(parsedByFile, file, () => parsedOrNot(file.text));
  const found: Read[] = [];
  const visit = (nodes: readonly TemplateNode[], isAtTop: boolean) => {
    for (const node of nodes) {
      if (node.kind === 'action') found.push(...readsIn(node.pipeline, isAtTop, true));
      if (node.kind !== 'range' && node.kind !== 'if' && node.kind !== 'with') continue;
      const [branch] = node.kind === 'range' ? [node] : node.branches;
      const tested = branch ? readsIn(branch.pipeline, isAtTop, false) : [];
      found.push(...tested);
      const isPlain = branch?.pipeline.commands.every(({ head }) => head.kind !== 'function' || head.name === 'and');
      if (branch && isPlain && tested.length > 0 && tested.every(({ chain }) => !isZero(at(data, ...chain))))
        visit(branch.body, isAtTop && node.kind === 'if');
    }
  };
  for (const [name, body] of template?.bodies ?? []) {
    const start = found.length;
    visit(body, true);
    // A named template may be given anything, and may never be called.
    if (name !== '') for (const read of found.slice(start)) read.use = read.use === 'printed' ? 'other' : read.use;
  }
  return found;
}

function readsIn({ commands, variables }: Pipeline, isAtTop: boolean, isAction: boolean): Read[] {
  const calls = commands.flatMap(({ head }) => (head.kind === 'function' ? head.name : []));
  const isPrinted = isAction && variables.length === 0 && calls.every((name) => printers.has(name));
  const use = calls.includes('required') ? 'required' : isPrinted ? 'printed' : 'other';
  return commands
    .flatMap(({ head, args }) => [head, ...args])
    .flatMap((operand): Read[] => {
      if (operand.kind === 'group') return readsIn(operand.pipeline, isAtTop, false);
      const isOfTop = operand.kind === 'dot' ? isAtTop : operand.kind === 'variable' && operand.name === '$';
      return isOfTop && operand.kind !== 'literal' && operand.fields.length > 0
        ? [{ chain: operand.fields, offset: operand.offset, use }]
        : [];
    });
}

function parsedOrNot(text: string): Template | undefined {
  try {
    return parse(text, () => true);
  } catch (error) {
    if (error instanceof TemplateError || error instanceof UnsupportedError || error instanceof LimitError)
      return undefined;
    throw error;
  }
}
