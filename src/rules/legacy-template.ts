import page from '../../docs/rules/legacy-template.md';
import { aboutSet, describeSet } from '../analysis/sets/sets.ts';
import { usesGoTemplate } from '../appset/expander.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, stringsAt } from '../yaml/value.ts';

export const legacyTemplate: Rule = {
  id: 'legacy-template',
  severity: 'off',
  page,
  set: aboutSet((set) => {
    const isGo = usesGoTemplate(set);
    if (isGo && stringsAt(set.value, 'spec', 'goTemplateOptions').at(-1) === 'missingkey=error') return [];
    const field = isGo && at(set.value, 'spec', 'goTemplateOptions') ? 'goTemplateOptions' : 'goTemplate';
    return [
      {
        place: placeOf(set.origin, 'spec', field),
        identity: [named(describeSet(set))],
        message: isGo
          ? `${describeSet(set)} lacks missingkey=error, so a misspelt or missing parameter becomes the text <no value> and the Application is created anyway.`
          : `${describeSet(set)} uses the older template syntax, which leaves a misspelt or missing parameter as written and creates the Application anyway.`,
        help: isGo
          ? 'Set goTemplateOptions: [missingkey=error], and read optional parameters with dig.'
          : 'Set goTemplate: true and goTemplateOptions: [missingkey=error]. Then {{name}} is written {{.name}}, and {{path}} is {{.path.path}}.',
        applications: set.applications,
      },
    ];
  }),
};
