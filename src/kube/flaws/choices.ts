import { nearest } from '../../nearest.ts';
import { formatPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';

/** The fields of Kubernetes that charts offer under the same key, and hand on as they are. */
const choices = [
  {
    key: /(^|\.)service(\.\w+)?\.type$|\.serviceType$/i,
    allowed: ['ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'],
  },
  { key: /\.image\.pullPolicy$/, allowed: ['Always', 'IfNotPresent', 'Never'] },
  { key: /\.pathType$/, allowed: ['Prefix', 'Exact', 'ImplementationSpecific'] },
  { key: /\.accessModes?$/, allowed: ['ReadWriteOnce', 'ReadWriteMany', 'ReadOnlyMany', 'ReadWriteOncePod'] },
];

/** A value of a chart is a slip away from one of the words that Kubernetes takes there. */
export function misspeltChoices({ kind, value }: Resource): Flaw[] {
  return [...(kind === valuesKind ? textsIn(value, []) : [])].flatMap(({ path, text }) => {
    const keys = `.${path.filter((each) => typeof each === 'string').join('.')}`;
    const meant = nearest(text, choices.find(({ key }) => key.test(keys))?.allowed ?? []);
    if (!meant || meant === text) return [];
    return {
      path,
      problem: `has ${text} in ${formatPath(path)}. Kubernetes refuses that, so the sync fails.`,
      help: `Did you mean ${meant}?`,
    };
  });
}
