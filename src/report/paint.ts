import pc from 'picocolors';
import { inert } from './terminal.ts';
import { clipDiff } from './words.ts';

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

export function diffLines(diff: string, paint: Paint, most = 30): string[] {
  const styleOf = (line: string) => (line.startsWith('-') ? 'red' : line.startsWith('+') ? 'green' : 'dim');
  return clipDiff(diff, most).map((line) => indent(paint(styleOf(line), line)));
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
