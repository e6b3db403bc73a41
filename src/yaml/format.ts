import { stringify } from 'yaml';
import type { Json } from './value.ts';

/** Block YAML that reads back as the same value, here and in Kubernetes. Ends with a newline. */
export function formatYaml(value: Json): string {
  return stringify(value, { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false });
}
