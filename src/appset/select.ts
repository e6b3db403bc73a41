import type { Assumption } from '../argo/assumption.ts';
import { faultOf, type Requirement, requirementsOf, satisfies } from '../kube/selector.ts';
import type { Json, KeyPath } from '../yaml/value.ts';
import { assuming } from './assumptions.ts';
import { type Expander, ExpansionError } from './expander.ts';
import { dottedReader, type Row } from './rows.ts';

/** Throws ExpansionError where Argo CD would refuse the selector. */
export function checkedRequirements(
  expander: Expander,
  selector: Json | undefined,
  path: KeyPath,
  freeValues: boolean,
): Requirement[] {
  const requirements = requirementsOf(selector);
  for (const requirement of requirements) {
    const fault = faultOf(requirement, freeValues);
    if (fault)
      throw new ExpansionError(
        expander.placed([...path, ...requirement.path], { code: 'invalid-selector', arguments: { reason: fault } }),
      );
  }
  return requirements;
}

/** The rows that a post-selector keeps. Where it asks about an unknown value, the row is assumed to pass. */
export function select(rows: Row[], requirements: readonly Requirement[], standIn: Assumption): Row[] {
  if (requirements.length === 0) return rows;
  return rows.flatMap((row) => {
    const passes = satisfies(requirements, dottedReader(row.parameters));
    if (passes !== undefined) return passes ? [row] : [];
    return [{ ...assuming(row, standIn), conditions: [...(row.conditions ?? []), ...requirements] }];
  });
}
