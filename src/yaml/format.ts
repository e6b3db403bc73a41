import { Document, Scalar, visit } from 'yaml';
import { jsonEscape } from '../text.ts';
import { resolvePlain } from './scalar.ts';
import type { Json } from './value.ts';

/** Block YAML that reads back as the same value, here and in Kubernetes. Ends with a newline. */
export function formatYaml(value: Json): string {
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'string' && resolvePlain(node.value) !== node.value) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** JSON that a YAML parser reads back as the same value. */
export function jsonText(value: Json): string {
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, jsonEscape);
}
