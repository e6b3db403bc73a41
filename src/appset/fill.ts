import type { Problem } from '../argo/problem.ts';
import { labelText } from '../kube/selector.ts';
import { LimitError, limits, mebibytes } from '../limits.ts';
import {
  renderFastTemplate,
  renderGoTemplate,
  stringMap,
  TemplateError,
  type TemplateOptions,
  type TemplateOutput,
  UnsupportedFunctionError,
} from '../template/index.ts';
import { parse } from '../template/parser.ts';
import { type JsonObject, type KeyPath, objectAt, stringsAt } from '../yaml/value.ts';
import { placeInText } from './origin.ts';
import { type Generator, guessed, type Row } from './rows.ts';
import { Failure, type Run } from './run.ts';

type MissingKey = NonNullable<TemplateOptions['missingKey']>;

const missingKeyByOption = new Map<string, MissingKey>([
  ['missingkey=default', 'default'],
  ['missingkey=invalid', 'default'],
  ['missingkey=zero', 'zero'],
  ['missingkey=error', 'error'],
]);

/** Renders the texts of one set in its own syntax, and turns what goes wrong into a Failure. */
export class Filler {
  /** How many texts so far rested on a guess about an unknown value. */
  guesses = 0;
  private readonly missingKey: MissingKey = 'default';
  private readonly deadline = performance.now() + limits.renderMilliseconds;
  private bytes = 0;

  constructor(private readonly run: Run) {
    for (const [index, option] of stringsAt(run.set.value, 'spec', 'goTemplateOptions').entries()) {
      const missingKey = missingKeyByOption.get(option);
      if (missingKey) this.missingKey = missingKey;
      else if (run.goTemplate)
        throw run.failure(
          ['spec', 'goTemplateOptions', index],
          `Go templates have no option "${option}", and the controller cannot generate anything with it.`,
          `Use one of ${[...missingKeyByOption.keys()].join(', ')}.`,
        );
    }
  }

  /** `locate` is called only on failure, and gives the text's path in the set. */
  text(text: string, parameters: JsonObject, locate: () => KeyPath, missingKey = this.missingKey): string {
    try {
      const output = this.render(text, parameters, missingKey);
      if (output.guessed) this.guesses++;
      this.spend(output.text.length);
      return output.text;
    } catch (error) {
      const place = placeInText(this.run.set, locate(), text, error instanceof TemplateError ? error.offset : 0);
      const always = error instanceof TemplateError && !(this.run.goTemplate && parses(text));
      throw new Failure({ ...explain(error), place }, always);
    }
  }

  /** Adds a generator's `values`, each rendered against the row's own parameters. */
  withValues(row: Row, { spec, path }: Generator): Row {
    const guesses = this.guesses;
    const values = Object.entries(objectAt(spec, 'values')).map(([key, value]): [string, string] => [
      this.run.goTemplate ? key : `values.${key}`,
      this.text(labelText(value), row.parameters, () => [...path, 'values', key]),
    ]);
    if (values.length === 0) return row;
    const added = Object.fromEntries(values);
    const parameters = { ...row.parameters, ...(this.run.goTemplate ? { values: stringMap(added) } : added) };
    return { ...(this.guesses > guesses ? guessed(row) : row), parameters };
  }

  private render(text: string, parameters: JsonObject, missingKey: MissingKey): TemplateOutput {
    if (this.run.goTemplate) return renderGoTemplate(text, parameters, { missingKey });
    return { text: renderFastTemplate(text, parameters), guessed: false };
  }

  /** The engine's limits hold for one text, and a set renders many. */
  private spend(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > limits.renderBytes)
      throw new LimitError(
        `The templates of this set produce more than the limit of ${mebibytes(limits.renderBytes)}.`,
      );
    if (performance.now() > this.deadline)
      throw new LimitError(
        `The templates of this set take more than the limit of ${limits.renderMilliseconds / 1000} s.`,
      );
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

function explain(error: unknown): Omit<Problem, 'place'> {
  if (error instanceof LimitError) return { kind: 'limit', message: error.message, help: 'Simplify the template.' };
  if (error instanceof UnsupportedFunctionError)
    return { kind: 'unchecked', message: error.message, help: 'Check this set with argocd appset generate.' };
  if (!(error instanceof TemplateError)) throw error;
  return {
    kind: 'error',
    message: `The template fails (${error.message}), so the set creates and updates no Application.`,
    help: adviceFor(error.message),
  };
}

function adviceFor(message: string): string {
  if (message.includes('no entry for key'))
    return 'Correct the name, or read an optional parameter with dig: under missingkey=error, a missing key fails before default sees it.';
  if (message.includes('not defined'))
    return "With goTemplate: true a parameter starts with a dot, as in {{.name}}. Helm's include, tpl and required do not exist here, and braces meant for another tool need escaping: {{`{{ text }}`}}.";
  return 'Correct the template. Each string is rendered by itself, so an action cannot span fields.';
}
