import page from '../../docs/rules/orphan-file.md';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { isNewFile, unlistedFiles } from '../fleet/files/unlisted.ts';
import { describeResource } from '../kube/resource.ts';
import { plural } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';

export const orphanFile: Rule = {
  id: 'orphan-file',
  severity: 'notice',
  page,
  *repository(fleet, { diff }) {
    for (const { path, resources, list, applications } of unlistedFiles(fleet)) {
      const [first, ...rest] = resources;
      const more = rest.length > 0 ? ` and ${rest.length} more ${plural(rest.length, 'object')}` : '';
      yield {
        place: placeOf(first.origin, 'kind'),
        identity: [named(`${first.kind} ${first.name}`)],
        severity: diff && isNewFile(diff.base.repo, fleet.repo, path) ? 'warning' : undefined,
        message: `Nothing lists ${path}, so Argo CD never applies its ${describeResource(first)}${more}.`,
        help: `Add it to resources or patches in ${list.file}, or delete it. If it is left out on purpose, name it in a comment there.`,
        related: [{ place: list, label: 'the kustomization' }],
        applications,
      };
    }
  },
};
