import { drift } from '../commands/drift.ts';
import { UsageError } from '../config/options.ts';
import { driftCautions, driftJson, driftText } from '../report/drift.ts';
import { log, print, useColour } from './streams.ts';

interface DriftFlags {
  format: 'text' | 'json';
  app?: string;
  dir?: string;
}

/** True when the two sides agree. */
export async function runDrift(live: string, target: string, { format, app, dir }: DriftFlags): Promise<boolean> {
  if (dir !== undefined && app === undefined) throw new UsageError('--dir needs --app, to know what to render.');
  const result = await drift({ live, target, app, directory: dir ?? '.' });
  if (format === 'json') for (const caution of driftCautions(result)) log(caution);
  print(format === 'json' ? driftJson(result) : driftText(result, useColour()));
  return result.resources.length === 0;
}
