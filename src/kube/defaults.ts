import { isObject, type Json, type JsonObject, stringAt } from '../yaml/value.ts';
import { parseImage } from './pods.ts';
import { parseQuantity } from './quantity.ts';
import { type Schema, schemaAt } from './schema.ts';

/** What the API server fills in, by the field's name, in pod templates, claim templates and volume sources. */
const defaults = new Map<string, Json>(
  Object.entries({
    dnsPolicy: 'ClusterFirst',
    schedulerName: 'default-scheduler',
    terminationGracePeriodSeconds: 30,
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    protocol: 'TCP',
    hostPort: 0,
    hostNetwork: false,
    hostPID: false,
    hostIPC: false,
    stdin: false,
    stdinOnce: false,
    tty: false,
    readOnly: false,
    initialDelaySeconds: 0,
    timeoutSeconds: 1,
    periodSeconds: 10,
    successThreshold: 1,
    failureThreshold: 3,
    scheme: 'HTTP',
    apiVersion: 'v1',
    defaultMode: 0o644,
    expirationSeconds: 3600,
    volumeMode: 'Filesystem',
    iscsiInterface: 'default',
  }),
);

/** Their keys are the user's own, so no default applies and an empty text counts. */
const freeMaps = new Set(['labels', 'annotations', 'matchLabels', 'nodeSelector', 'parameters', 'volumeAttributes']);
const quantityMaps = new Set(['requests', 'limits', 'overhead']);
const quantities = new Set(['sizeLimit', 'divisor']);

/**
 * A part of an object in a form in which two spellings that the API server stores alike are equal: without defaults
 * and empty fields, and with quantities as plain amounts. It is for comparing, not for showing. List items stay in place.
 */
export function withoutDefaults(value: Json | undefined, name = ''): Json | undefined {
  if (quantities.has(name)) return amountOf(value);
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => withoutDefaults(item) ?? null) : undefined;
  // A claim with the empty class asks for none, where one that names no class gets the cluster's default.
  if (!isObject(value)) return value === null || (value === '' && name !== 'storageClassName') ? undefined : value;
  const fields = Object.entries(withAccountName(value)).flatMap(([key, field]) => {
    const kept = fieldWithoutDefaults(value, name, key, field);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

function fieldWithoutDefaults(holder: JsonObject, holderName: string, key: string, field: Json): Json | undefined {
  if (freeMaps.has(holderName)) return field ?? undefined;
  if (quantityMaps.has(holderName)) return amountOf(field);
  return field === defaultOf(holder, holderName, key) ? undefined : withoutDefaults(field, key);
}

function defaultOf(holder: JsonObject, holderName: string, key: string): Json | undefined {
  if (key === 'path' && holderName === 'httpGet') return '/';
  return key === 'imagePullPolicy' ? pullPolicyOf(stringAt(holder, 'image')) : defaults.get(key);
}

function pullPolicyOf(image: string): string {
  const { tag, digest } = parseImage(image);
  return tag === 'latest' || (tag === '' && digest === '') ? 'Always' : 'IfNotPresent';
}

function amountOf(value: Json | undefined): Json | undefined {
  return parseQuantity(value)?.toString() ?? value ?? undefined;
}

/** `serviceAccount` is the old name of `serviceAccountName`. */
function withAccountName(value: JsonObject): JsonObject {
  if (typeof value.serviceAccount !== 'string' || !('containers' in value)) return value;
  const { serviceAccount, ...rest } = value;
  return { ...rest, serviceAccountName: stringAt(value, 'serviceAccountName') || serviceAccount };
}

/** The API server drops a field that it does not know. */
export function withoutUnknownFields(value: Json, schema: Schema | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => withoutUnknownFields(item, schema?.items));
  if (!isObject(value) || !schema?.fields) return value;
  const fields = Object.entries(value).flatMap(([key, field]) => {
    const known = schemaAt(schema, [key]);
    return known ? [[key, withoutUnknownFields(field, known)] as const] : [];
  });
  return Object.fromEntries(fields);
}
