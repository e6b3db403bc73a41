import { count, series } from './words.ts';

export interface Section {
  /** Markdown; HTML when the section is collapsed. */
  title?: string;
  collapsed?: boolean;
  /** Each is shown whole or not at all. */
  items: readonly string[];
  /** The items are those of a bulleted list, not blocks. */
  list?: boolean;
  /** The items are the rows of a table with this head. */
  head?: string;
  /** What an item is, for saying how many were left out. */
  noun: string;
}

/** Every section gets this many items before any gets more, so that a long one does not crowd out the rest. */
const firstShare = 5;

/** Joins the sections under the heading. What does not fit is left out, and a closing note says so. */
export function assemble(heading: string, sections: readonly Section[], maxBytes: number, rest: string): string {
  const note = (shown: (section: Section) => number) => omissionNote(sections, shown, rest);
  const join = (shown: (section: Section) => number) => {
    const parts = sections.map((section) => render(section, section.items.slice(0, shown(section))));
    return `${[heading, ...parts, note(shown)].filter(Boolean).join('\n\n')}\n`;
  };
  const whole = join(({ items }) => items.length);
  if (bytes(whole) <= maxBytes) return whole;
  const counts = fit(sections, maxBytes - bytes(join(() => 0)));
  return join((section) => counts.get(section) ?? 0);
}

/** How many leading items of each section fit. */
function fit(sections: readonly Section[], budget: number): Map<Section, number> {
  const counts = new Map<Section, number>();
  let left = budget;
  // What is in sight comes before what has to be opened.
  const byPriority = sections.toSorted((a, b) => Number(a.collapsed ?? false) - Number(b.collapsed ?? false));
  for (const share of [1, firstShare, Infinity]) {
    for (const section of byPriority) {
      for (const item of section.items.slice(counts.get(section) ?? 0, share)) {
        const shown = counts.get(section) ?? 0;
        const cost =
          bytes(render(shown === 0 ? section : { ...section, title: undefined, head: undefined }, [item])) + 2;
        if (cost > left) break;
        left -= cost;
        counts.set(section, shown + 1);
      }
    }
  }
  return counts;
}

function render(section: Section, items: readonly string[]): string {
  const { title, list, head } = section;
  if (items.length === 0) return '';
  const bullet = (item: string) => `- ${item.replace(/\n(?!\n)/g, '\n  ')}`;
  const body = head ? [head, ...items].join('\n') : list ? items.map(bullet).join('\n') : items.join('\n\n');
  if (!title) return body;
  return section.collapsed ? collapsed(title, body) : `#### ${title}\n\n${body}`;
}

/** The title is HTML, and the body Markdown. */
export function collapsed(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function omissionNote(sections: readonly Section[], shown: (section: Section) => number, rest: string): string {
  const omitted = new Map<string, number>();
  for (const section of sections) {
    const number = section.items.length - shown(section);
    if (number > 0) omitted.set(section.noun, (omitted.get(section.noun) ?? 0) + number);
  }
  const what = series([...omitted].map(([noun, number]) => count(number, noun)));
  return what && `> Left out for length: ${what}. ${rest}`;
}

function bytes(text: string): number {
  return Buffer.byteLength(text);
}
