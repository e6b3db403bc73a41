import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { limits, mebibytes } from '../src/limits.ts';

/** Words of the line of docs/security.md that states each limit. */
const subjects = {
  fileBytes: 'One file',
  renderBytes: 'its input, its output',
  renderMilliseconds: 'One render: time',
  renderMemoryBytes: "the tool's memory",
  chartFiles: '| A chart',
  subchartDepth: 'subcharts',
  kustomizationDepth: 'Kustomizations below',
  pluginConfigFiles: 'plugin configurations in one entry',
  loneSources: 'files that no Application deploys',
  linksInPath: 'links is refused',
  fetchedRepositoryBytes: 'A fetched repository',
  downloadDepth: 'further downloads',
  yamlDepth: 'YAML nesting',
  yamlAliasNodes: 'YAML alias',
  yamlMarks: 'YAML or JSON in one file',
  yamlDocumentMarks: 'YAML or JSON in one document',
  yamlTreeMarks: 'Broken or non-standard YAML',
  yamlDocuments: 'YAML or JSON in one file',
  yamlRepeatedKeys: 'YAML or JSON in one file',
  applications: 'Generated Applications',
  generatorRows: 'Rows that one set',
  applicationDepth: 'Applications below',
  templateDepth: 'An ApplicationSet template',
  templateSteps: 'An ApplicationSet template',
  runTemplateSteps: 'The templates of all sets',
  setTemplateSteps: 'The templates of all sets',
  templateBytes: 'An ApplicationSet template',
  stallMilliseconds: 'One `git` command',
  jqMilliseconds: 'A jq expression',
  jqOvertimeMilliseconds: 'A jq expression',
  jqMemoryBytes: 'A jq expression',
};

function figureOf(name, value) {
  if (name.endsWith('Bytes')) return mebibytes(value);
  return name.endsWith('Milliseconds') ? `${value / 1000} s` : value.toLocaleString('en');
}

const lines = readFileSync('docs/security.md', 'utf8').split('\n');

test.each(Object.entries(limits))('the security page states %s', (name, value) => {
  expect(subjects).toHaveProperty(name);
  const line = lines.find((text) => text.includes(subjects[name]));
  expect(line).toMatch(new RegExp(` ${figureOf(name, value)}(?!,?\\d)`));
});
