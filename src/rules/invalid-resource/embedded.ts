import { broughtReleases, broughtResources, resourceEdits } from '../../analysis/resource-edits.ts';
import { filledIn } from '../../argo/placeholder.ts';
import { loneValueFiles } from '../../diff/lone-files.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { fieldsOf } from '../../kube/fields.ts';
import { textsIn } from '../../kube/release-values.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { syntaxErrorIn } from '../../template/index.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { linesOf } from '../../text.ts';
import { placeOf } from '../../yaml/origin.ts';
import { firstValue, parseDocuments } from '../../yaml/parse.ts';
import { type KeyPath, stringAt } from '../../yaml/value.ts';
import { isWholeScript } from './shell.ts';

interface Format {
  name: string;
  /** Whether the text of this field is meant to have the format. `old` is empty for a new one. */
  isMeant(name: string, old: string): boolean;
  /** Undefined when a template leaves that open. */
  parses(text: string): boolean | undefined;
  /** A parser's own message may quote the text, which may be secret. */
  help: string;
}

/** `%YAML 1.1`, which a program may ask for and Kubernetes does not take. */
const directive = /^%(YAML|TAG) .*/gm;

/** `{{NAME}}` or `{{ .name }}` after a key: it stands for one value, and leaves the shape of the text alone. */
const variable = /(?<=[:=/@] ?["']?)\{\{ ?(?!end\b|else\b)[\w.$]+ ?\}\}/g;

const formats: readonly Format[] = [
  {
    name: 'YAML',
    isMeant: (name) => /\.(ya?ml|(dex|oidc)\.config|valuesContent|trigger\.on-[\w-]+)$/.test(name),
    parses(written) {
      const text = filledIn(written.replace(variable, '0'));
      if (text === undefined) return undefined;
      return !parseDocuments(text.replace(directive, '')).some(({ error }) => error && !error.limit);
    },
    help: 'Check its indentation and quotation marks.',
  },
  {
    // Many programs read more than JSON, so only a text that was JSON is held to it.
    name: 'JSON',
    isMeant: (name, old) => old !== '' && (name.endsWith('.json') || /^(\[\s*)?\{\s*"/.test(old.trimStart())),
    parses(written) {
      const outside = written.replace(/"(?:[^"\\\n]|\\.)*("?)/g, '"$1');
      const text = filledIn(outside);
      if (isJson(written) || linesOf(written).every(isJson)) return true;
      if (text === undefined || /\/[/*]/.test(text) || !/^\s*[[{]/.test(text)) return undefined;
      return text !== outside && isJson(text);
    },
    help: 'Check its commas, brackets and quotation marks.',
  },
  {
    name: 'as a Go template',
    isMeant: (name, old) =>
      old.includes('{{') && /\.(tmpl|gotmpl|(slack_configs|transformation\.templates\.[^.]+)\.text)$/.test(name),
    parses: (text) => !syntaxErrorIn(text, () => true),
    help: 'Check that each if, range and define has one end, and that no field has a dash.',
  },
  {
    // A template of Argo CD's notifications is YAML, in which each text is a template.
    name: 'as a template of a notification',
    isMeant: (name) => /^ConfigMap \.data\.template\.|\.notifications\.templates\.template\./.test(name),
    parses: (text) => [...textsIn(firstValue(text) ?? null, [])].every((each) => !syntaxErrorIn(each.text, () => true)),
    help: 'Check that each if and range has one end, and that no quotation mark within the braces has a backslash.',
  },
  {
    name: 'as a shell script',
    isMeant: (name) => /\.(sh|bash|args|command)$/.test(name),
    parses: (text) => (text.includes('\n') ? isWholeScript(text) : undefined),
    help: 'Check that each if has its fi and each do its done, that nothing follows a backslash, and that it does not end in &&.',
  },
];

/** The change gives an object or the values of a chart a text that does not parse. Kubernetes takes any text there. */
export function* unparsableFiles(diff: FleetDiff): Iterable<Match> {
  for (const brought of [...broughtResources(diff, resourceEdits(diff)), ...broughtReleases(diff)]) {
    const { applications, before, after } = brought;
    for (const { path, ...match } of unparsableTexts(before, after))
      yield {
        ...match,
        place: resourcePlace(diff, applications, brought, { before: path, after: path }),
        applications: [applications.after],
        resource: after,
        premises: ['values'],
      };
  }
  for (const { before, after } of loneValueFiles(diff))
    for (const { path, ...match } of unparsableTexts(before, after))
      yield { ...match, place: placeOf(after.origin, ...path) };
}

function unparsableTexts(before: Resource | undefined, after: Resource): (Omit<Match, 'place'> & { path: KeyPath })[] {
  return fieldsOf(after).flatMap(({ path, key, name, value: text }) => {
    const old = stringAt(before?.value, ...path);
    // An item of a list may have taken the place of another.
    const isItem = typeof path.at(-1) !== 'string' && !/^(args|command)$/.test(key);
    if (typeof text !== 'string' || old === text || hasUnknown(text) || isItem) return [];
    if (after.kind === 'Secret' && path[0] === 'data') return [];
    const format = formats.find(({ isMeant }) => isMeant(name, old));
    if (format?.parses(text) !== false || (old !== '' && format.parses(old) === false)) return [];
    const isFile = after.kind === 'ConfigMap' && path[0] === 'data';
    return {
      path,
      identity: [named(`${after.kind} ${after.name}`), key, 'syntax'],
      severity: 'warning',
      message: `${isFile ? key : describePath(after.value, path)} in ${describeResource(after)} is not valid ${format.name}. The sync succeeds, but the program that reads it will fail.`,
      help: format.help,
    };
  });
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text || 'null');
    return true;
  } catch {
    return false;
  }
}
