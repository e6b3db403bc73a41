import { firstValue } from '../../yaml/parse.ts';
import { isObject, type Json, type JsonObject, objectAt, stringAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { type Field, fieldsOf, mayBeTemplate } from '../fields.ts';
import { valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';

/** A configuration that names parts of itself. It is known by its shape, wherever it stands. */
interface InnerName {
  /** For the keys that lead from the top of the configuration to a name, each after a dot. */
  uses: RegExp;
  /** The names that it defines. Undefined when this is no such configuration, or not all of it. */
  defined(top: JsonObject, use: string): string[] | undefined;
  noun: string;
  /** Its chart has default values that define more, or a preset that adds to them. */
  defaults?: RegExp;
}

const keysAt = (top: JsonObject, key: string) => (isObject(top[key]) ? Object.keys(top[key]) : undefined);

const innerNames: readonly InnerName[] = [
  {
    // Alertmanager. A list in values replaces the chart's own.
    uses: /^\.route(\.routes)*\.receiver$/,
    defined: (top) => (Array.isArray(top.receivers) ? top.receivers.map((each) => stringAt(each, 'name')) : undefined),
    noun: 'receiver',
  },
  {
    // The OpenTelemetry Collector.
    uses: /^\.service\.pipelines\.[^.]+\.(receivers|processors|exporters)$/,
    defined: (top, use) =>
      keysAt(top, 'exporters') &&
      keysAt(top, use.replace(/.*\./, '')) &&
      [use.replace(/.*\./, ''), 'connectors'].flatMap((key) => keysAt(top, key) ?? []),
    noun: 'component',
    defaults: /./,
  },
  {
    // The charts that are built on bjw-s's common library.
    uses: /^\.service\.[^.]+\.controller$/,
    defined: (top) => keysAt(top, 'controllers'),
    noun: 'controller',
    defaults: /^main$/,
  },
  {
    uses: /^\.(ingress\.[^.]+\.hosts\.paths\.service|route\.[^.]+\.rules\.backendRefs)\.identifier$/,
    defined: (top) => keysAt(top, 'controllers') && keysAt(top, 'service'),
    noun: 'service',
    defaults: /^main$/,
  },
];

/** A configuration in the object, as a map or as a YAML text, names a part of itself that it lacks. */
export function danglingInnerNames(resource: Resource): Flaw[] {
  // The name is quoted.
  const own = resource.kind.endsWith('Secret') ? [] : fieldsOf(resource);
  const files = own.filter(({ value }) => typeof value === 'string' && /\b(receivers|pipelines):/.test(value));
  return [
    ...danglingIn(resource.value, own, resource.kind === valuesKind),
    ...files.flatMap(({ path, value }) => {
      const parsed = objectAt(firstValue(String(value)));
      const fields = fieldsOf({ ...resource, value: parsed });
      return danglingIn(parsed, fields, false).map((flaw) => ({ ...flaw, path: [...path, ...flaw.path] }));
    }),
  ];
}

function danglingIn(whole: Json, fields: readonly Field[], isMerged: boolean): Flaw[] {
  return fields.flatMap(({ path, key, value }) => {
    if (typeof value !== 'string' || !/^(receivers?|processors|exporters|controller|identifier)$/.test(key)) return [];
    return path.flatMap((_, depth) => {
      if (path.length - depth > 20) return [];
      const use = path
        .slice(depth)
        .reduce((text: string, step) => (typeof step === 'string' ? `${text}.${step}` : text), '');
      const row = innerNames.find(({ uses }) => uses.test(use));
      const names = row?.defined(objectAt(whole, ...path.slice(0, depth)), use);
      if (!row || !names || names.includes(value) || (isMerged && row.defaults?.test(value))) return [];
      if (!/^[\w ./-]{1,60}$/.test(value) || names.some(mayBeTemplate)) return [];
      return {
        path,
        problem: `names the ${row.noun} ${value}, which it does not define. That configuration will be refused.`,
        help: `Correct the name, or add that ${row.noun}.`,
        isOfWhole: true,
      };
    });
  });
}
