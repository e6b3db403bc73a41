import { nearest } from '../../nearest.ts';
import { formatPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf } from '../fields.ts';
import type { Resource } from '../resource.ts';

/** The fields of Kubernetes that charts offer under the same key, and hand on as they are. */
const choices = [
  {
    key: /^Helm release .*(\.service(\.\w+)?\.type|\.serviceType)$/i,
    allowed: ['ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'],
  },
  { key: /\.image\.pullPolicy$/, allowed: ['Always', 'IfNotPresent', 'Never'] },
  { key: /\.pathType$/, allowed: ['Prefix', 'Exact', 'ImplementationSpecific'] },
  { key: /[aA]ccessModes?$/, allowed: ['ReadWriteOnce', 'ReadWriteMany', 'ReadOnlyMany', 'ReadWriteOncePod'] },
  { key: /\.emptyDir\.medium$/, allowed: ['Memory'] },
  { key: /\.tolerations\.operator$/, allowed: ['Exists', 'Equal'] },
  { key: /\.tolerations\.effect$/, allowed: ['NoSchedule', 'PreferNoSchedule', 'NoExecute'] },
  { key: /\.matchExpressions\.operator$/, allowed: ['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt'] },
  { key: /\.seccompProfile\.type$/, allowed: ['RuntimeDefault', 'Localhost', 'Unconfined'] },
];

/** A value is a slip away from one of the words that Kubernetes takes there. */
export function misspeltChoices(resource: Resource): Flaw[] {
  return fieldsOf(resource).flatMap(({ path, name, value: text }) => {
    if (typeof text !== 'string') return [];
    const meant = nearest(text, choices.find(({ key }) => key.test(name))?.allowed ?? []);
    if (!meant || meant === text) return [];
    return {
      path,
      problem: `has ${text} in ${formatPath(path)}. Kubernetes does not know that word.`,
      help: `Did you mean ${meant}?`,
    };
  });
}
