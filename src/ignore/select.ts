import { holdsSecret, maskedFailure } from '../kube/secrets.ts';
import { folded, writtenPaths } from '../kube/string-data.ts';
import { at, type JsonObject, type KeyPath } from '../yaml/value.ts';
import { jqDelete } from './jq.ts';

/** The fields that a jq path means in an object, and those that it would if they were there. A Secret's key may be named under `data` or as it is written. */
export async function selectFields(
  expression: string,
  value: JsonObject,
): Promise<{ paths: readonly KeyPath[]; absent?: readonly KeyPath[]; failure?: string }> {
  const [compared, written] = await Promise.all([jqDelete(expression, folded(value)), jqDelete(expression, value)]);
  const isUnset = (path: KeyPath) => [value, folded(value)].every((form) => at(form, ...path) === undefined);
  if ('paths' in compared && compared.paths.length > 0) {
    const paths = compared.paths.flatMap((path) => writtenPaths(value, path));
    return { paths, absent: compared.absent?.filter(isUnset) };
  }
  if ('paths' in written) return { paths: written.paths, absent: written.absent?.filter(isUnset) };
  return {
    paths: [],
    failure: holdsSecret(value) && !written.limit ? maskedFailure(written.failure, expression) : written.failure,
  };
}
