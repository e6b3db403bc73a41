import { broughtBy, expectWarning } from '../support/check.ts';
import { application } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const template = (text) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: web\ndata:\n  a: "${text}"\n`;
const chart = {
  'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
  'web/values.yaml': 'region: north\nblank:\n',
  'web/templates/a.yaml': template('{{ .Values.region }}'),
};
const editing = (text, more = { 'app.yaml': application('web') }) =>
  broughtBy({ ...chart, ...more }, { 'web/templates/a.yaml': template(`{{ .Values.region }} ${text}`) });

testWithTools.each([
  ['{{ .Values.regoin }}', 'prints .Values.regoin, which none of its values sets'],
  ['{{ .Values.suffix }}', undefined],
  ['{{ $_ := set . `password` 1 }}{{ .password }}', undefined],
  ['{{ .password }}', "prints .password, which is none of Helm's built-in objects"],
  ['{{ .Values.blank }}', undefined],
  ['{{ .Values.regoin | default 1 }}', undefined],
  ['{{ if .Values.regoin }}{{ .Values.regoin }}{{ end }}', undefined],
  ['{{ `{{ .password }}` }}', undefined],
])('a template gets %s', async (text, words) => {
  expectWarning(await editing(text), 'broken-reference', words);
});

testWithTools('a template turns from a value that is set to one that is not', async () => {
  const after = { 'web/templates/a.yaml': template('{{ .Values.zone }}') };
  expectWarning(
    await broughtBy({ ...chart, 'app.yaml': application('web') }, after),
    'broken-reference',
    '.Values.zone',
  );
});

testWithTools('the values lose what a template prints', async () => {
  const found = await broughtBy({ ...chart, 'app.yaml': application('web') }, { 'web/values.yaml': 'blank:\n' });
  expectWarning(found, 'broken-reference', 'prints .Values.region');
});

testWithTools('an edit to a chart that fails for lack of its deployer’s values is still checked', async () => {
  const service = (port) =>
    `apiVersion: v1\nkind: Service\nmetadata:\n  name: {{ required "name" .Values.site.name }}\nspec:\n  ports:\n    - ${port}: 80\n      port: 80\n`;
  const before = { ...chart, 'app.yaml': application('web'), 'web/templates/b.yaml': service('targetPort') };
  const found = await broughtBy(before, { 'web/templates/b.yaml': service('targetPrt') });
  expectWarning(found, 'invalid-resource', 'is a misspelling of targetPort');
});
