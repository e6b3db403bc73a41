import { type JsonObject, objectAt, stringAt } from '../../yaml/value.ts';
import { type InvalidField, missing } from './invalid-field.ts';

const mostBytes = 1_048_576;

/** The bytes under each key of a ConfigMap or a Secret. A key of `stringData` replaces that of `data`. */
function sizesOf(object: JsonObject): Map<string, { field: string; bytes: number }> {
  const encoded = object.kind === 'Secret' ? 'data' : 'binaryData';
  const entries = ['data', 'binaryData', 'stringData'].flatMap((field) =>
    Object.keys(objectAt(object, field)).map((key) => {
      const bytes = Buffer.byteLength(stringAt(object, field, key), field === encoded ? 'base64' : 'utf8');
      return [key, { field, bytes }] as const;
    }),
  );
  return new Map(entries);
}

export function sizeFaults(object: JsonObject): InvalidField[] {
  const sizes = [...sizesOf(object).values()];
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= mostBytes) return [];
  const { field } = sizes.reduce((largest, each) => (each.bytes > largest.bytes ? each : largest));
  const reason = `brings it to ${total} bytes, past the ${mostBytes} that a ${object.kind} can hold`;
  const help = `Spread the data over several ${object.kind}s, or keep it elsewhere.`;
  return [{ type: 'size', path: [field], judged: null, reason, help }];
}

/** Of each inner list, a Secret of the type needs one key. */
const keysByType = new Map([
  ['kubernetes.io/basic-auth', [['password', 'username']]],
  ['kubernetes.io/dockercfg', [['.dockercfg']]],
  ['kubernetes.io/dockerconfigjson', [['.dockerconfigjson']]],
  ['kubernetes.io/ssh-auth', [['ssh-privatekey']]],
  ['kubernetes.io/tls', [['tls.crt'], ['tls.key']]],
]);

export function secretTypeFaults(secret: JsonObject): InvalidField[] {
  const type = stringAt(secret, 'type');
  const lacking = keysByType.get(type)?.find((keys) => !keys.some((key) => sizesOf(secret).has(key)));
  if (!lacking) return [];
  const reason = `is ${type}, which needs the key ${lacking.join(' or ')}`;
  return [{ ...missing(['type'], 'Add the key, or change the type.'), reason, judged: [...sizesOf(secret).keys()] }];
}
