import { objectAt, stringAt } from '../yaml/value.ts';
import { controllers } from './controllers/index.ts';
import { isClusterScoped } from './kinds.ts';
import type { Reference } from './references.ts';
import { textsIn } from './release-values.ts';
import type { Resource } from './resource.ts';

const conventions = controllers.flatMap(({ valueKeys = [] }) => valueKeys);

/** Beside `existingSecret`. Many other keys that end in `Key` hold a credential itself. */
const keyOfSecret = /^(existingSecret\w*Key(Name)?|(user|username|password)Key)$/;

const plainName = /^[a-z\d][a-z\d.-]*$/;

/**
 * The objects that the values of a chart name, as far as their keys tell without the chart. Parts with `enabled: false`
 * are left out.
 */
export function valueReferencesOf({ value: values, namespace: own }: Resource): Reference[] {
  return [...textsIn(values, [])].flatMap(({ path, text }): Reference[] => {
    const [parent, key] = ['', ...path.filter((each) => typeof each === 'string')].slice(-2);
    const convention = plainName.test(text) && conventions.find((each) => each.key.test(`${parent}.${key}`));
    if (!convention) return [];
    const { use } = convention;
    const [group = '', kind = ''] = convention.kind.split('/');
    const map = path.slice(0, -1);
    const beside = objectAt(values, ...map);
    // Such a map may also describe an object for the chart to make.
    if (key === 'name' && (beside.create === true || (beside.kind ?? kind) !== kind)) return [];
    const namespace = isClusterScoped(group, kind) ? '' : (key === 'name' && stringAt(beside, 'namespace')) || own;
    const reference = { use, target: { group, kind, namespace, name: text }, path, optional: beside.optional === true };
    const isKey = (field: string) =>
      key === 'name' ? field === 'key' : key === 'existingSecret' && keyOfSecret.test(field);
    const parts = Object.keys(beside).filter((field) => isKey(field) && /^[\w.-]+$/.test(stringAt(beside, field)));
    if (parts.length === 0) return [reference];
    return parts.map((field) => ({
      ...reference,
      part: { type: 'key', value: stringAt(beside, field), path: [...map, field] },
    }));
  });
}
