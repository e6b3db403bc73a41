import { replaceUnknown } from '../../template/unknown.ts';
import { sha256 } from '../../text.ts';

/** Stands a word that is valid in any name in for each unknown value, and finds those words again in the output. */
export class Mask {
  private readonly markers = new Map<string, string>();

  get used(): boolean {
    return this.markers.size > 0;
  }

  hide(text: string): string {
    return replaceUnknown(text, (marker) => {
      const word = `zq${sha256(marker).slice(0, 6)}z`;
      this.markers.set(word, marker);
      return word;
    });
  }

  reveal(text: string): string {
    return this.used ? text.replace(/zq[\da-f]{6}z/gi, (word) => this.markers.get(word.toLowerCase()) ?? word) : text;
  }
}
