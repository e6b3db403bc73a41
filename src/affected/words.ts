import { namespaceKinds } from '../analysis/namespaces.ts';

/** A source can yield a resource only if its input spells out the kind and the group. */
export function word(text: string): RegExp {
  return new RegExp(text.replace(/\W/g, '\\$&'));
}

export const autoscalerWord = /HorizontalPodAutoscaler|ScaledObject|workloadRef/;
export const apiWord = /CustomResourceDefinition|APIService/;
export const claimWord = /PersistentVolumeClaim/;
export const crdWord = /CustomResourceDefinition/;
export const syncOrderWord = /\/(sync-wave|hook)\b/;
export const namespaceWord = new RegExp(
  `kind\\\\?["']?:[^\\n,]{0,80}(?<![\\w.])(${[...namespaceKinds].map((each) => each.split('/')[1]).join('|')})\\b`,
);
