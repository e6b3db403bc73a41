import { holdsSecret, maskedFailure } from '../kube/secrets.ts';
import { folded, writtenPaths } from '../kube/string-data.ts';
import type { JsonObject, KeyPath } from '../yaml/value.ts';
import { jqDelete } from './jq.ts';

/** The fields that a jq path means in an object, and those that it would if they were there. A Secret's key may be named under `data` or as it is written. */
export async function selectFields(
  expression: string,
  value: JsonObject,
): Promise<{ paths: readonly KeyPath[]; absent?: readonly KeyPath[]; failure?: string }> {
  const [compared, written] = await Promise.all([jqDelete(expression, folded(value)), jqDelete(expression, value)]);
  if ('paths' in compared && compared.paths.length > 0) {
    return { ...compared, paths: compared.paths.flatMap((path) => writtenPaths(value, path)) };
  }
  if ('paths' in written) return written;
  return {
    paths: [],
    failure: holdsSecret(value) && !written.limit ? maskedFailure(written.failure, expression) : written.failure,
  };
}
