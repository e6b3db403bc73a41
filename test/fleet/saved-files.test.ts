import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { checkTree } from '../support/check.ts';
import { application, deployment, hpa, repoURL } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const syncPolicy = { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true', 'SelfHeal=true'] };

/** The findings for one Application, its workload and its autoscaler, each saved in the given way. */
async function findingsWhenSaved(save, { folder = 'web', extension = 'yaml' } = {}) {
  const { findings } = await checkTree({
    [`app.${extension}`]: save(application('web', { source: { repoURL, path: folder }, syncPolicy })),
    [`${folder}/deployment.${extension}`]: save(deployment('web', { replicas: 2 })),
    [`${folder}/hpa.${extension}`]: save(hpa('web')),
  });
  return findings;
}

const essence = (findings) =>
  findings.map(({ rule, line, column, message, fingerprint }) => ({ rule, line, column, message, fingerprint }));
const utf16 = (value) => Buffer.from(`\uFEFF${toYaml(value)}`, 'utf16le');

test.each([
  ['CRLF', (value) => toYaml(value).replaceAll('\n', '\r\n')],
  ['CR', (value) => toYaml(value).replaceAll('\n', '\r')],
  ['a BOM', (value) => `\uFEFF${toYaml(value)}`],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (value) => utf16(value).swap16()],
  ['no final newline', (value) => toYaml(value).trimEnd()],
  ['empty documents at the end', (value) => `${toYaml(value)}---\n# nothing\n---\n`],
  ['.yml', toYaml, { extension: 'yml' }],
  ['spaces and non-ASCII in the path', toYaml, { folder: 'mes services/café 설정' }],
])('%s gives the same findings on the same lines', async (_name, save, options) => {
  const clean = await findingsWhenSaved(toYaml);
  expect(clean.map(({ rule }) => rule)).toEqual(['hpa-replicas', 'invalid-sync-option']);
  expect(essence(await findingsWhenSaved(save, options))).toEqual(essence(clean));
});

const merged = ({ spec, ...rest }) =>
  `${toYaml(rest)}status: &spec\n${toYaml(spec).replace(/^(?=.)/gm, '  ')}spec:\n  <<: *spec\n`;

test.each([
  ['JSON', (value) => JSON.stringify(value, null, '\t'), { extension: 'json' }],
  ['kind: List', (value) => toYaml({ apiVersion: 'v1', kind: 'List', items: [value] })],
  ['flow style', (value) => stringify(value, { collectionStyle: 'flow', aliasDuplicateObjects: false })],
  ['anchors and merge keys', merged],
  ['empty documents at the start', (value) => `---\n---\n# nothing\n---\n${toYaml(value)}`],
])('%s gives the same findings, on the lines that hold the fields', async (_name, save, options) => {
  const clean = await findingsWhenSaved(toYaml);
  expect(await findingsWhenSaved(save, options)).toMatchObject([
    { fingerprint: clean[0].fingerprint, source: expect.stringMatching(/replicas"?: 2/) },
    { fingerprint: clean[1].fingerprint, source: expect.stringContaining('SelfHeal=true') },
  ]);
});
