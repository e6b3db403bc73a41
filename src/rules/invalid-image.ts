import page from '../../docs/rules/invalid-image.md';
import { isApplied } from '../analysis/applied.ts';
import { isUnsettled } from '../analysis/unsettled.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { imageFault } from '../kube/images.ts';
import { containersOf } from '../kube/pods.ts';
import { describeResource } from '../kube/resource.ts';
import { quotableAt } from '../kube/secrets.ts';
import { once } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';

const faults = new Map<string, ReturnType<typeof imageFault>>();

export const invalidImage: Rule = {
  id: 'invalid-image',
  severity: 'warning',
  page,
  judgesLoneFiles: true,
  *resource({ application, resource }) {
    for (const { container, path } of containersOf(resource.value)) {
      const [name, image] = [stringAt(container, 'name'), stringAt(container, 'image')];
      // OpenShift's image triggers fill in a blank one.
      const fault = image.trim() === '' ? undefined : once(faults, image, () => imageFault(image));
      if (!fault || isUnsettled(image) || !isApplied(resource, application)) continue;
      const field = [...path, 'image'];
      const shown = quotableAt(resource.value, field);
      yield {
        place: placeOf(resource.origin, ...field),
        identity: [named(`${resource.kind} ${resource.name}`), name],
        message: `The image ${shown ? `${shown} ` : ''}of container ${name} in ${describeResource(resource)} ${fault.reason}. The sync succeeds, but new pods do not start.`,
        help: fault.help,
        applications: [application],
        resource,
        field: { path: field, value: image },
        written: { text: image, holder: { value: resource.value, parent: application } },
        premises: ['values'],
      };
    }
  },
};
