import { syntaxErrorIn } from '../../template/index.ts';
import { stringAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf } from '../fields.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';

/** Go's own, and those that Prometheus adds. */
const known = new Set(
  `and call eq ge gt html index js le len lt ne not or print printf println slice urlquery
  args externalURL first graphLink humanize humanize1024 humanizeDuration humanizePercentage humanizeTimestamp label match now
  parseDuration pathPrefix query reReplaceAll safeHtml sortByLabel stripDomain stripPort strvalue tableLink title tmpl toDuration
  toLower toTime toUpper urlQueryEscape value`.split(/\s+/),
);

const variables = '{{$labels := 0}}{{$externalLabels := 0}}{{$externalURL := 0}}{{$value := 0}}';

/** Prometheus loads none of a file's rules if the template of one does not parse. */
export function alertFlaws({ kind, value }: Resource): Flaw[] {
  const fields =
    kind === 'PrometheusRule' ? textsIn(value.spec ?? null, ['spec']) : kind === valuesKind ? textsIn(value, []) : [];
  return [...fields].flatMap(({ path, text }) => {
    const alert = path.at(-2) === 'annotations' ? stringAt(value, ...path.slice(0, -2), 'alert') : '';
    // A chart may render its values as templates first, or be that of another program with rules of this form.
    const isForPrometheus =
      kind !== valuesKind || (/prometheus/i.test(path.join()) && !/\{\{-?\s*["`]|\.(Values|Release)\b/.test(text));
    const error =
      alert && isForPrometheus && text.includes('{{')
        ? syntaxErrorIn(variables + text, (name) => known.has(name))
        : undefined;
    if (!error) return [];
    return {
      path,
      problem: `has a template in the alert ${alert} that Prometheus cannot parse: ${error.message}. Its rules will not be loaded.`,
      help: "Prometheus has only Go's functions and a few of its own, and none for arithmetic.",
    };
  });
}

/** The Prometheus Operator skips a monitor whose timeout is above its interval. */
export function lateTimeouts(resource: Resource): Flaw[] {
  const secondsIn = (text: string) =>
    /^\d+[sm]$/.test(text) ? Number.parseInt(text, 10) * (text.endsWith('m') ? 60 : 1) : Number.NaN;
  return fieldsOf(resource).flatMap(({ path, key, name, holder, value }) => {
    if (!/^(scrapeT|t)imeout$/.test(key) || !/^(Service|Pod)Monitor |\.(service|pod)Monitor\./.test(name)) return [];
    if (!(secondsIn(String(value)) > secondsIn(stringAt(holder?.value, 'interval')))) return [];
    return {
      path,
      problem: `has a ${key} above the interval beside it, so nothing will be scraped.`,
      help: 'Lower the timeout, or raise the interval.',
      isOfWhole: true,
    };
  });
}
