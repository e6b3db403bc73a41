import { describe, expect, test } from 'vitest';
import {
  normalize,
  renderFastTemplate,
  renderGoTemplate,
  stringMap,
  TemplateError,
  UnsupportedError,
} from '../../src/template/index.ts';
import { openKey, replaceUnknown, unknown } from '../../src/template/unknown.ts';

const data = {
  name: unknown('name'),
  app: 'Web',
  metadata: { labels: stringMap({ tier: 'workload', [openKey]: 'metadata.labels' }) },
  values: { [openKey]: 'values' },
};

function render(template, parameters = data) {
  return renderGoTemplate(template, parameters, { missingKey: 'error' });
}

function masked(template) {
  const { text, guessed } = render(template);
  return { text: replaceUnknown(text, () => '?'), guessed };
}

describe('a Go template', () => {
  test.for([
    '{{ .metadata.labels.env }}',
    '{{ index .metadata.labels "env" }}',
    '{{ index . "metadata" "labels" "env" }}',
    '{{ get .metadata.labels "env" }}',
    '{{ dig "metadata" "labels" "env" "dev" . }}',
    '{{ .metadata.labels.env | default "dev" | lower | normalize }}',
  ])('names the missing key of an open map in %s', (template) => {
    expect(render(template)).toEqual({ text: '⟪metadata.labels.env⟫', guessed: false });
  });

  test('follows fields into an unknown value', () => {
    expect(render('{{ .a.b }} {{ index .a "c" 0 }}', { [openKey]: '' }).text).toBe('⟪a.b⟫ ⟪a.c.0⟫');
  });

  test.for([
    ['{{ .metadata.labels.tier }} {{ hasKey .metadata.labels "tier" }}', 'workload true'],
    ['{{ printf "%s-%v-%q" .app .name .name }} {{ print .app .name }}', 'Web-?-"?" Web?'],
    ['{{ printf "%d %5s %x" .name .name .name }}', '? ? ?'],
    ['{{ printf " A_%s_b " .name | trim | lower | replace "_" "." | quote }}', '"a.?.b"'],
    ['{{ printf "-%s_%s_" .app .name | normalize }}', 'web-?'],
    ['{{ printf "a%sa" .name | trimPrefix "a" }} {{ .name | trimSuffix "⟫" | upper }}', '?a ?'],
    ['{{ printf "web-%s-x" .name | trunc 63 }} {{ printf "web-%s" .name | trunc 2 }}', 'web-? we'],
    ['{{ dict "a" .name "b" (list 1 .name) | toYaml | indent 1 }}', ' a: ?\n b:\n - 1\n - ?'],
    ['{{ list .app .name | toJson }} {{ list .app .name | first }} {{ list .app .name | len }}', '["Web","?"] Web 2'],
    ['{{ (printf "a: %s\\nb: 1" .name | fromYaml).b }} {{ (fromJson .name).x }} {{ fromYamlArray .name }}', '1 ? ?'],
    ['{{ sha256sum .name }} {{ len .name }} {{ splitList "." .name | first }} {{ b64enc .name }}', '? ? ? ?'],
    ['{{ repeat .name "a" }} {{ add .name 1 }} {{ semverCompare ">1" .name }} {{ keys .name }}', '? ? ? ?'],
    ['{{ eq .name 1 }} {{ hasKey .values "a" }} {{ len .values }} {{ empty .values }} {{ kindOf .name }}', '? ? ? ? ?'],
    ['{{ index (dict "a" 1) .name }} {{ index (list 1) .name }}', '? ?'],
    ['{{ and .name false }} {{ or "a" .name }} {{ or .name "a" }} {{ and .name .absent }}', 'false a ? ?'],
    ['{{ if print "a" .name }}yes{{ end }}{{ if .metadata.labels }} yes{{ end }}', 'yes yes'],
    ['a-{{ now | date "2006" }}-{{ randAlpha 5 | lower }}-{{ (genCA "a" 1).Cert }}', 'a-?-?-?'],
  ])('keeps what is known in %s', ([template, text]) => {
    expect(masked(template)).toEqual({ text, guessed: false });
  });

  test.for([
    ['{{ if eq .name "a" }}first{{ else }}second{{ end }}', 'first'],
    ['{{ with .values.a }}{{ .b }}{{ else }}second{{ end }}', '?'],
    ['{{ range $k, $v := .values.list }}{{ $k }}={{ $v.x }};{{ end }}', '?=?;'],
    ['{{ range $k, $v := .metadata.labels }}{{ $k }}={{ $v }};{{ end }}', 'tier=workload;'],
    ['{{ eq .name "a" | ternary "first" "second" }}', 'first'],
    ['{{ .metadata.labels }} {{ toJson .values }} {{ keys .metadata.labels }}', 'map[tier:workload] {} [tier]'],
    ['{{ toYaml .metadata }}', 'labels:\n  tier: workload'],
    ['{{ (merge (dict "a" 1) .values).b }}', '?'],
    ['{{ if not .name }}half{{ fail "no name" }}{{ else }}second{{ end }}', 'second'],
  ])('says that it guessed in %s', ([template, text]) => {
    expect(masked(template)).toEqual({ text, guessed: true });
  });

  test('blames a failure on the template only when no guess came before it', () => {
    expect(() => render('{{ .name }}{{ .absent }}')).toThrow(TemplateError);
    expect(() => render('{{ $n := 1 }}{{ if .name }}{{ $n = 0 }}{{ end }}{{ div 1 $n }}')).toThrow(UnsupportedError);
  });
});

test('the older syntax has unknown values for the listed prefixes only', () => {
  const parameters = { 'metadata.labels.tier': 'workload', [openKey]: ['metadata.labels.'] };
  expect(renderFastTemplate('{{metadata.labels.tier}} {{ metadata.labels.env }} {{other}}', parameters)).toBe(
    'workload ⟪metadata.labels.env⟫ {{other}}',
  );
  expect(renderFastTemplate('{{a.b}} {{ .Values.x }} {{}}', { [openKey]: [''] })).toBe('⟪a.b⟫ {{ .Values.x }} {{}}');
});

test('normalize leaves unknown parts as they are', () => {
  expect(normalize(`My_${unknown('clusterName')}.`)).toBe('my-⟪clusterName⟫');
});
