import { Memo, once } from '../memo.ts';
import { type Hunk, hunksOf } from './hunks.ts';
import type { FleetDiff } from './model.ts';

interface EditedLine {
  hunk: Hunk;
  /** Among the hunk's added lines; 0 for a line that it removes. */
  offset: number;
}

/** The lines of one file that a change adds or removes. Thousands of objects may each look for their name in them. */
class EditedLines {
  private readonly byText = new Map<string, EditedLine>();
  private readonly byWord = new Map<string, EditedLine | undefined>();
  private readonly texts: readonly string[];

  constructor(hunks: readonly Hunk[]) {
    for (const hunk of hunks) {
      for (const [offset, text] of hunk.added.entries()) once(this.byText, text, () => ({ hunk, offset }));
      for (const text of hunk.removed) once(this.byText, text, () => ({ hunk, offset: 0 }));
    }
    this.texts = [...this.byText.keys()];
    for (const [text, line] of this.byText)
      for (const word of text.split(/[^\w.-]+/)) if (isPlain(word)) once(this.byWord, word, () => line);
  }

  /** The first that holds the word. One with punctuation, such as a file's name, may be a part of a longer one. */
  mentioning(word: string): EditedLine | undefined {
    if (isPlain(word)) return this.byWord.get(word);
    return once(this.byWord, word, () => {
      const text = this.texts.find((each) => each.includes(word));
      return text === undefined ? undefined : this.byText.get(text);
    });
  }
}

function isPlain(word: string): boolean {
  return !/\W/.test(word);
}

const known = new Memo<EditedLines>();

export function editedLinesOf(diff: FleetDiff, file: string): EditedLines {
  return known.get(diff, file, () => new EditedLines(hunksOf(diff, file)));
}
