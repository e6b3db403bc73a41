import { Document, Scalar, visit } from 'yaml';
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
