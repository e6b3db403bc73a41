import type { InputText } from '../../kube/secrets.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { type Place, placeAt, placeOf, type TextFile } from '../../yaml/origin.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import type { UnplacedProblem } from '../model.ts';
import { faultIn } from '../objects.ts';
import { shortReason } from '../run/short-reason.ts';
import type { RenderSubject } from '../subject.ts';
import type { PerSource } from '../tree.ts';
import { inSource, placedOnEntry, yamlProblem } from '../unplaced.ts';
import { brokenFile, brokenSchema, documentOf, findTemplate } from './chart.ts';
import type { ChartInput } from './model.ts';
import { locateOutput, type Output } from './origin.ts';
import { reaches } from './traits.ts';
import { inlineValuesFile } from './values.ts';

const dependsOnVersion =
  /unknown flag|larger than the maximum|function "(toYamlPretty|fromToml|mustTo(Yaml|Toml|Duration)|sha512sum|duration[A-Z]\w*)" not defined/;
const invalidMetadata = /^Error: (validation: chart\.metadata|cannot load Chart\.yaml)/;
const asksCluster = /\.Capabilities|\blookup\s+["$.(]/;

/** Reads helm's refusal: what went wrong, where, and whether a real cluster might have made it pass. */
export function explainHelm(
  stderr: string,
  subject: RenderSubject,
  input: ChartInput,
  given: InputText,
): UnplacedProblem {
  const text = stderr.slice(Math.max(0, stderr.search(/^Error: /m))).replace(/\nUse --debug.*/s, '');
  const broken = /cannot load|failed to parse|cannot unmarshal/.test(text) ? brokenValues(text, input) : undefined;
  if (broken) return broken;
  const schema = /specifications of the schema.*\bEOF\b/s.test(text) ? brokenSchema(input.chart) : undefined;
  if (schema) return schema;
  const mentions = Array.from(
    text.matchAll(/(?<![^\s("])([^\s():"/]+\/(?:charts\/[^\s/]+\/)*templates\/[^\s():"]+)(?::(\d+))?/g),
  )
    .map(([, name = '', line]) => ({ ...findTemplate(input.chart, name), line: Number(line) }))
    .map((mention) => ({ ...mention, file: mention.chart.tree.repo.readable(mention.path) }));
  const last = mentions.findLast(({ line, chart }) => line > 0 && !chart.tree.entry) ?? mentions[0];
  const reason = given.quotable(shortReason(reasonIn(text)));
  const place: PerSource<Place> =
    last?.chart.tree.entry ?? (last?.file ? lineIn(last.file, last.line, text) : generalPlace(text, input));
  const refusal = { subject, reason };
  const files = mentions.flatMap(({ file }) => file ?? []);
  const doesNotParse = /^Error: parse error/.test(text);
  if (
    /requires kubeVersion/.test(text) ||
    (!doesNotParse && reaches(files, input.chart, (code) => asksCluster.test(code)))
  )
    return { code: 'chart-asks-cluster', arguments: refusal, place };
  if (dependsOnVersion.test(text)) return { code: 'helm-version', arguments: refusal, place };
  const values = { ...refusal, unknownFunction: /function "\w+" not defined/.test(text) };
  if (!doesNotParse && !invalidMetadata.test(text)) return { code: 'helm-fails', arguments: values, place };
  return placedOnEntry((last?.chart ?? input.chart).tree, { code: 'chart-invalid', arguments: values, place });
}

/** The named template that helm did not find. */
export function missingHelper(stderr: string): string | undefined {
  return /template "([^"]+)" (?:associated|not defined)/.exec(stderr)?.[1];
}

/** The top-level key of the values below which a template read from a map that is not there. */
export function keyAboveMissingValue(stderr: string): string | undefined {
  return /<(?:index )?\$?\.Values(?:\.| ")([\w-]+)[^>]*>:\s[^<]*\bnil\b/.exec(stderr)?.[1];
}

/** Of a document that is no manifest, or a list of something else. */
export function refusedOutput(output: Output, subject: RenderSubject, input: ChartInput): UnplacedProblem {
  const { fault, path = [] } = faultIn(output.document.value) ?? {};
  const place: PerSource<Place> = (source) =>
    placeOf({ locate: (keys) => locateOutput(output, input, source, keys) }, ...path);
  return fault
    ? { code: 'output-invalid', arguments: { file: output.template, fault }, place }
    : { code: 'output-without-kind', arguments: { subject, template: output.template }, place };
}

/** The end of the chain of templates that helm reports, on one line. */
function reasonIn(text: string): string {
  const flat = text.slice(0, 8000).replace(/\s+/g, ' ');
  if (flat.includes("don't meet the specifications")) {
    // The details quote values.
    const keys = Array.from(
      text.matchAll(/^ *- (?:at '([^']*)'|([^\s:]+)):(.*)/gm),
      ([, pointer, key, detail = '']) => {
        const harmless = /^ (missing propert|additional propert|got \w+, want|\w+ is required|Invalid type)/i.test(
          detail,
        );
        return `${pointer || key || 'the top'}${harmless ? ` (${detail.trim()})` : ''}`;
      },
    );
    return `the values do not meet its schema${keys.length > 0 ? ` at ${keys.slice(0, 3).join(', ')}` : ''}`;
  }
  if (/failed parsing --set/.test(flat)) return 'a parameter is not in a form that `--set` accepts';
  const expression = Array.from(flat.matchAll(/ at <(?:\{\{)?([^>]{1,200}?)(?:\}\})?>: /g)).at(-1);
  if (expression) return `${flat.slice(expression.index + expression[0].length).trim()} (in ${expression[1]})`;
  return flat
    .replace(/^Error: ((parse|execution) error at \([^)]*\): |YAML parse error on \S+ )?/, '')
    .replace(/^("[^"]*")$/, 'unexpected $1')
    .replace(/^error converting YAML to JSON: yaml: (line \d+: )?/, 'its output is not valid YAML: ')
    .replace(/values\/(\d+|inline)\.yaml/g, 'the values');
}

/** For invalid output helm counts the lines of that output, which is the best guess there is for the template's. */
function lineIn(file: TextFile, line: number, text: string): PerSource<Place> {
  const guess = line || Number(text.match(/yaml: line (\d+)/)?.[1]);
  const { line: lastLine } = placeAt(file, file.text.trimEnd().length);
  const place = guess ? { file: file.path, line: Math.min(guess, lastLine), column: 1 } : undefined;
  return () => place ?? placeAt(file, Math.max(0, file.text.indexOf('{{')));
}

function generalPlace(text: string, { chart, valueFiles, values }: ChartInput): PerSource<Place> {
  if (/release name/.test(text)) return inSource('helm', 'releaseName');
  if (/failed parsing --set/.test(text)) return inSource('helm', 'parameters');
  if (/specifications of the schema/.test(text)) {
    const path = (text.match(/- at '\/([^']*)'/)?.[1] ?? '')
      .split('/')
      .map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    const spots = valueFiles
      .flatMap(({ tree, file }) => (tree.entry ? [] : (readDocuments(file)[0]?.origin.locate(path) ?? [])))
      .filter(({ depth }) => depth === path.length);
    return (source) => {
      const inline = source.locate(['helm', values.inline.key, ...path]);
      const { file, line, column } = inline.depth === path.length + 2 ? inline : (spots.at(-1) ?? inline);
      return { file, line, column };
    };
  }
  const field = text.match(/chart\.metadata\.(\w+)|requires (kubeVersion)/);
  const metadata = chart.tree.entry ? undefined : documentOf(chart, 'Chart.yaml');
  return field && metadata ? () => placeOf(metadata.origin, field[1] ?? field[2] ?? '') : inSource('path');
}

function brokenValues(text: string, { chart, valueFiles, values }: ChartInput): UnplacedProblem | undefined {
  const named = valueFiles.find(({ staged }) => text.includes(staged));
  if (named) {
    const document = readDocuments(named.file).find(({ error }) => error) ?? readDocuments(named.file)[0];
    if (document?.error) return placedOnEntry(named.tree, yamlProblem(document.error));
    const values = { file: named.file.path };
    return (
      document &&
      placedOnEntry(named.tree, {
        code: 'value-file-not-a-map',
        arguments: values,
        place: () => placeOf(document.origin),
      })
    );
  }
  if (!text.includes(inlineValuesFile)) return brokenFile(chart);
  const error = parseDocuments(values.inline.text).find((document) => document.error)?.error;
  const place = inSource('helm', values.inline.key);
  return error
    ? { code: 'inline-values-invalid', arguments: { reason: error.message }, place }
    : { code: 'inline-values-not-a-map', arguments: { field: values.inline.key }, place };
}
