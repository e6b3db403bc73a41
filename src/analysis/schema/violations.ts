import type { ArgoKind } from '../../argo/schema.ts';
import { schemaViolations, type Violation } from '../../argo/schema-check.ts';
import type { ArgoObject } from '../../fleet/model.ts';
import { once } from '../../memo.ts';
import type { JsonObject } from '../../yaml/value.ts';

const violationsByValue = new WeakMap<JsonObject, Violation[]>();

export function violationsOf(kind: ArgoKind, { value }: ArgoObject): Violation[] {
  return once(violationsByValue, value, () => schemaViolations(kind, value));
}
