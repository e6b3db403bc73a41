import { linesOf } from '../../text.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf, mayBeTemplate } from '../fields.ts';
import type { Resource } from '../resource.ts';

/** In argocd-rbac-cm, in the values of Argo CD's chart, and in the resource of its operator. */
const policyField = /\.policy(\.[\w-]+)?\.csv$|^ArgoCD \.spec\.rbac\.policy$/;

/** What a policy of Argo CD can be about. */
const subjects =
  /^(accounts|applications|applicationsets|certificates|clusters|exec|extensions|gpgkeys|logs|projects|(write-)?repositories)$|\*/;

/** A line of Argo CD's RBAC policy can match no request. */
export function idlePolicyLines(resource: Resource): Flaw[] {
  const policies = fieldsOf(resource).filter(({ name, value }) => typeof value === 'string' && policyField.test(name));
  return policies.flatMap(({ path, value }) =>
    linesOf(String(value)).flatMap((line) => {
      const problem = mayBeTemplate(line) ? undefined : faultOf(line.split(',').map((each) => each.trim()));
      return problem ? { path, problem, help: 'Correct that line.' } : [];
    }),
  );
}

function faultOf([type, role, third = '']: readonly string[]): string | undefined {
  if (type === 'g' && /^role: \S+$/.test(third))
    return `gives a group "${third}", with a space. That is another role than ${third.replace(' ', '')}.`;
  if (type === 'p' && /^[a-z-]+$/.test(third) && !subjects.test(third))
    return `has a policy for ${role} on ${third}, which Argo CD has no rights for. It grants nothing.`;
  return undefined;
}
