import pc from 'picocolors';
import { hiddenMark } from '../ignore/index.ts';
import { inert } from './terminal.ts';
import { clipDiff, withLegend } from './words.ts';

export type Style = 'plain' | 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Makes text inert and then styles it. All that comes from the repository goes through here. */
export type Paint = (style: Style, text: string) => string;

export function painter(colour: boolean): Paint {
  const colours = pc.createColors(colour);
  return (style, text) => {
    const lines = inert(text).split('\n');
    return lines.map((line) => (style === 'plain' ? line : colours[style](line))).join('\n');
  };
}

const lineStyles: Record<string, Style> = { '-': 'red', '+': 'green', [hiddenMark]: 'yellow' };

export function diffLines(diff: string, paint: Paint, most = 30): string[] {
  return withLegend(clipDiff(diff, most)).map((line) => indent(paint(lineStyles[line.charAt(0)] ?? 'dim', line)));
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
