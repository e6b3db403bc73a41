import { describe, expect, test } from 'vitest';
import { functions } from '../../src/template/functions/index.ts';
import {
  renderFastTemplate,
  renderGoTemplate,
  stringMap,
  TemplateError,
  UnsupportedError,
} from '../../src/template/index.ts';
import { tokenize } from '../../src/template/lexer.ts';
import { hasUnknown } from '../../src/template/unknown.ts';
import data from './data.json';
import recorded from './recorded.json';

// Every case shares the data, so a template that changed it would throw.
function freeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
const parameters = freeze(data.parameters);
const cluster = freeze({ metadata: { labels: stringMap(data.cluster.labels) } });

function render({ template, missingKey, syntax, data }) {
  if (syntax === 'fast') return renderFastTemplate(template, parameters);
  return renderGoTemplate(template, data === 'cluster' ? cluster : parameters, { missingKey }).text;
}

describe('templates recorded by scripts/record-templates', () => {
  test.for(recorded.map((item) => [item.template, item]))('%s', ([, item]) => {
    if (item.error) expect(() => render(item), item.error).toThrow(TemplateError);
    else if (item.unsupported) expect(() => render(item)).toThrow(UnsupportedError);
    else if (item.varies) expect(render(item)).toSatisfy(hasUnknown);
    else expect(render(item)).toBe(item.output);
  });

  test('there are at least 300, and each function is called in one', () => {
    expect(recorded.length).toBeGreaterThanOrEqual(300);
    const working = recorded.filter((item) => !item.syntax && (!item.error || item.error.includes('error calling')));
    const called = new Set(working.flatMap((item) => tokenize(item.template).map((token) => token.text)));
    expect([...functions.keys(), 'and', 'or'].filter((name) => !called.has(name))).toEqual([]);
  });
});
