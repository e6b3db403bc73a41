import { parseDocuments, type YamlDocument } from '../../yaml/parse.ts';
import { brief, inSource, tooLarge, unchecked } from '../faults.ts';
import type { Fault } from '../model.ts';
import type { Stage } from '../stage.ts';
import type { Outcome } from './runner.ts';

export function missingTool(tool: string, subject: string): Fault {
  return unchecked(
    `${subject} needs ${tool}, which is not on PATH or does not run.`,
    `Install ${tool} to have it checked.`,
    inSource('path'),
  );
}

/** What a render that Argo CD could not use means. `explain` reads the tool's own refusal, which is then judged here. */
export function faultOf(outcome: Outcome, stage: Stage, subject: string, explain: (message: string) => Fault): Fault {
  const { status, text, guessed } = outcome;
  if (status === 'limit') return tooLarge(`Rendering ${subject} ${text}`, inSource('path'));
  if (status === 'broken') {
    const help = 'Check the tool, the free memory and the temporary folder, then run again.';
    return unchecked(`Rendering ${subject} broke off: ${brief(text)}.`, help, inSource('path'));
  }
  const fault = explain(text);
  if (fault.kind === 'limit') return fault;
  if (stage.partial) {
    const help = stage.faults.find(({ kind }) => kind === 'unchecked')?.help;
    const helper = /template "([^"]+)" (?:associated|not defined)/.exec(fault.message)?.[1];
    if (!helper) return unchecked(fault.message, `It may need what was left out. ${help}`, fault.place);
    const message = `Helm cannot render ${subject}: it calls the helper ${helper}, and a dependency that may define it is not fetched.`;
    return unchecked(message, `${help}`, fault.place);
  }
  if (guessed) {
    const help =
      'It was given values that are not in the repository. List your clusters under `clusters` in the settings.';
    return unchecked(fault.message, help, fault.place);
  }
  return stage.fetched ? { ...fault, kind: 'unchecked' } : fault;
}

/** The documents of a tool's output. The faults are those of the stage, and one for output that cannot be read. */
export function documentsOf(
  output: string,
  stage: Stage,
  subject: string,
): { documents: YamlDocument[]; faults: Fault[] } {
  const documents = parseDocuments(output);
  const error = documents.find((document) => document.error)?.error;
  if (!error) return { documents, faults: stage.faults };
  const message = `The output of ${subject} cannot be read: ${error.message}`;
  const fault = error.limit
    ? tooLarge(message, inSource('path'))
    : unchecked(`${message}.`, 'Render it by hand to see which document is at fault.', inSource('path'));
  return { documents, faults: [...stage.faults, fault] };
}
