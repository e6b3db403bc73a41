import { InputText } from '../kube/secrets.ts';
import { labelText } from '../kube/selector.ts';
import { LimitError, limits } from '../limits.ts';
import { TemplateLimitError } from '../template/errors.ts';
import type { MissingKey } from '../template/expression.ts';
import {
  renderFastTemplate,
  renderGoTemplate,
  stringMap,
  TemplateError,
  type TemplateOutput,
  UnsupportedError,
} from '../template/index.ts';
import { parse } from '../template/parser.ts';
import { type JsonObject, type KeyPath, objectAt, stringsAt } from '../yaml/value.ts';
import { assuming } from './assumptions.ts';
import { type Expander, ExpansionError } from './expander.ts';
import { placeInText } from './origin.ts';
import type { CodedSetProblem } from './problems.ts';
import type { Generator, Row } from './rows.ts';
import { missingKeyByOption } from './vocabulary.ts';

/** Output stays in memory for the whole run. */
const outputBytesPerStep = 8;

/** Renders the texts of one set in its own syntax, and turns what goes wrong into an ExpansionError. */
export class Filler {
  /** How many texts so far rested on a guess about an unknown value. */
  guesses = 0;
  private readonly missingKey: MissingKey = 'default';
  private readonly deadline = performance.now() + limits.renderMilliseconds;
  private bytes = 0;
  private readonly work = { steps: -limits.setTemplateSteps };
  private charged = 0;
  private lastGuess: KeyPath = [];

  constructor(private readonly expander: Expander) {
    for (const [index, option] of stringsAt(expander.set.value, 'spec', 'goTemplateOptions').entries()) {
      const missingKey = missingKeyByOption.get(option);
      if (missingKey) this.missingKey = missingKey;
      else if (expander.goTemplate)
        throw expander.failure(['spec', 'goTemplateOptions', index], {
          code: 'unknown-template-option',
          arguments: { option },
        });
    }
  }

  /** `locate` gives the text's path in the set. It is slow, and called only on a failure or a guess. */
  text(text: string, parameters: JsonObject, locate: () => KeyPath, missingKey = this.missingKey): string {
    const failure = (problem: CodedSetProblem, offset = 0) =>
      new ExpansionError(
        { ...problem, place: placeInText(this.expander.set, locate(), text, offset) },
        problem.code === 'template-syntax',
      );
    if (this.isOverdrawn()) throw failure({ code: 'run-template-limit', arguments: {} });
    let output: TemplateOutput;
    try {
      output = this.render(text, parameters, missingKey);
    } catch (error) {
      if (!(error instanceof TemplateError)) throw failure(problemOf(error));
      const code = this.expander.goTemplate && parses(text) ? 'template-fails' : 'template-syntax';
      const reason = new InputText([{ path: '', text: JSON.stringify(parameters) }]).withoutSecrets(error.message);
      throw failure({ code, arguments: { reason, mistake: error.mistake } }, error.offset);
    } finally {
      this.charge();
    }
    if (output.guessed) {
      this.guesses++;
      this.lastGuess = [...locate()];
    }
    // The engine's limits hold for one text, and a set renders many.
    this.bytes += output.text.length;
    this.work.steps += output.text.length / outputBytesPerStep;
    this.charge();
    if (this.bytes > limits.renderBytes) throw failure({ code: 'set-output-limit', arguments: {} });
    if (performance.now() > this.deadline) throw failure({ code: 'set-time-limit', arguments: {} });
    return output.text;
  }

  /** The row, once a text has decided something by one of its unknown values. */
  guessed(row: Row): Row {
    return assuming(
      row,
      this.expander.assume('stand-in', this.lastGuess),
      this.expander.assume('guessed-branch', this.lastGuess),
    );
  }

  /** Adds a generator's `values`, each rendered against the row's own parameters. */
  withValues(row: Row, { spec, path }: Generator): Row {
    const guesses = this.guesses;
    const values = Object.entries(objectAt(spec, 'values')).map(([key, value]): [string, string] => [
      this.expander.goTemplate ? key : `values.${key}`,
      this.text(labelText(value), row.parameters, () => [...path, 'values', key]),
    ]);
    if (values.length === 0) return row;
    const added = Object.fromEntries(values);
    const parameters = { ...row.parameters, ...(this.expander.goTemplate ? { values: stringMap(added) } : added) };
    return { ...(this.guesses > guesses ? this.guessed(row) : row), parameters };
  }

  /** Steps past the set's own allowance count against the whole run. */
  private charge(): void {
    const excess = Math.max(this.work.steps, 0);
    this.expander.context.templateWork.steps += excess - this.charged;
    this.charged = excess;
  }

  /** A set within its allowance is expanded whatever the others have spent. */
  private isOverdrawn(): boolean {
    return this.charged > 0 && this.expander.context.templateWork.steps > limits.runTemplateSteps;
  }

  private render(text: string, parameters: JsonObject, missingKey: MissingKey): TemplateOutput {
    if (this.expander.goTemplate) return renderGoTemplate(text, parameters, { missingKey, work: this.work });
    return { text: renderFastTemplate(text, parameters), guessed: false };
  }
}

function parses(text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}

function problemOf(error: unknown): CodedSetProblem {
  if (error instanceof TemplateLimitError) return { code: 'template-limit', arguments: { limit: error.limit } };
  if (error instanceof LimitError) return { code: 'template-yaml-limit', arguments: { reason: error.message } };
  if (!(error instanceof UnsupportedError)) throw error;
  const { what, detail } = error;
  if (what === 'function') return { code: 'unsupported-function', arguments: { name: detail } };
  if (what === 'number') return { code: 'unsupported-number', arguments: { text: detail } };
  return { code: 'template-may-fail', arguments: { reason: detail } };
}
