import { generatorsOf, type NestedGenerator } from '../../appset/walk.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { type Requirement, requirementsOf } from '../../kube/selector.ts';
import { at } from '../../yaml/value.ts';

export interface ClusterGenerator extends NestedGenerator {
  /** Of its own selector. */
  requirements: readonly Requirement[];
  /** Of the post-selectors that can drop its clusters. */
  postRequirements: readonly Requirement[];
  /** `override`: in a later child of a merge, where it adds no cluster. `base`: in the first. */
  role: 'plain' | 'base' | 'override';
  /** Tells it from the set's other generators, for a report's identity. */
  id: string;
}

export function clusterGeneratorsOf(set: ApplicationSet): ClusterGenerator[] {
  return generatorsOf(set)
    .filter(({ type }) => type === 'clusters')
    .map((generator, index) => {
      const { spec, path, entry, parents } = generator;
      const outer = parents.flatMap((parent) => requirementsOf(at(parent.entry.value, 'selector')));
      const positions = parents.filter(({ type }) => type === 'merge').map((merge) => path[merge.path.length + 1]);
      const isOverride = positions.some((position) => position !== 0);
      return {
        ...generator,
        requirements: requirementsOf(at(spec, 'selector')),
        postRequirements: [
          ...requirementsOf(at(entry.value, 'selector')),
          ...outer.filter(({ key }) => isClusterParameter(key)),
        ],
        role: isOverride ? 'override' : positions.length > 0 ? 'base' : 'plain',
        id: `clusters ${index}`,
      };
    });
}

/** Whether a parameter can differ from one cluster to the next. */
export function isClusterParameter(name: string): boolean {
  return /^(name|nameNormalized|server|project|metadata|values)(\.|$)/.test(name);
}
