import { expect, test } from 'vitest';
import { LimitError } from '../../src/limits.ts';
import { fieldsRead, renderFastTemplate, renderGoTemplate } from '../../src/template/index.ts';

const steps = /steps/;
const size = /bytes/;
const depth = /on depth/;
const forever = (body) => `{{ range 1000000000 }}${body}{{ end }}`;
const big = '{{ $big := repeat 4000000 "a" }}';
const shared = '{{ $x := list 1 }}{{ range 100 }}{{ $x = list $x $x }}{{ end }}';
const cycle = '{{ $d := dict }}{{ $_ := set $d "d" $d }}';

test.for([
  ['an endless loop', forever(''), steps],
  ['nested loops', '{{ $l := until 999 }}{{ range $l }}{{ range $l }}{{ range $l }}{{ end }}{{ end }}{{ end }}', steps],
  ['output in a loop', forever('x'.repeat(1000)), size],
  ['repeat', '{{ repeat 9000000000000 "a" }}', size],
  ['until', '{{ until 9000000000000 }}', size],
  ['untilStep', '{{ untilStep 0 -9000000000000 -2 }}', size],
  ['seq', '{{ seq 9000000000000 }}', size],
  ['indent', '{{ indent 9000000000000 "a" }}', size],
  ['indenting many lines', '{{ repeat 100000 "\\n" | nindent 100000 }}', size],
  ['a printf width', '{{ printf "%9000000000d" 1 }}', size],
  ['a printf precision', '{{ printf "%.9000000000f" 1.0 }}', size],
  ['a printf width for each item', '{{ printf "%1000000d" (until 10000) }}', size],
  ['replace', `${big}{{ replace "a" $big $big }}`, size],
  ['join', `${big}{{ join $big (until 10000) }}`, size],
  ['a regular expression replacement', '{{ regexReplaceAll ".+" (repeat 10000 "a") (repeat 100000 "$0") }}', size],
  ['a text doubled in a loop', `{{ $x := "a" }}${forever('{{ $x = print $x $x }}')}`, size],
  ['a list doubled in a loop', `{{ $x := list 1 }}${forever('{{ $x = concat $x $x }}')}`, /bytes|steps/],
  ['many large values kept', `{{ $x := list }}${forever('{{ $x = append $x (until 100000) }}')}`, steps],
  ['a large value read in a loop', big + forever('{{ $_ := sha256sum $big }}'), steps],
  ['slow work on a large value', '{{ repeat 2000000 "Éé" | normalize }}', steps],
  ['a large key looked up in a loop', big + forever('{{ $_ := get dict $big }}'), steps],
  ['printing shared parts', `${shared}{{ $x }}`, size],
  ['encoding shared parts', `${shared}{{ toYaml $x }}`, size],
  ['copying shared parts', `${shared}{{ $_ := deepCopy $x }}`, size],
  ['printing a cycle', `${cycle}{{ $d }}`, depth],
  ['merging a cycle', `${cycle}{{ $_ := merge $d $d }}`, depth],
  ['recursion', '{{ define "t" }}{{ template "t" }}{{ end }}{{ template "t" }}', depth],
  [
    'branching recursion',
    '{{ define "t" }}{{ range 2 }}{{ if $ }}{{ template "t" (sub $ 1) }}{{ end }}{{ end }}{{ end }}{{ template "t" 60 }}',
    steps,
  ],
  ['nested parentheses', `{{ ${'('.repeat(100_000)}1${')'.repeat(100_000)} }}`, depth],
  ['nested blocks', '{{if 1}}'.repeat(100_000), depth],
  ['nested JSON', '{{ print (repeat 100000 "[") (repeat 100000 "]") | fromJson }}', depth],
  ['nested YAML', '{{ print (repeat 1000 "[") (repeat 1000 "]") | fromYamlArray }}', /\b200\b/],
  ['a huge template', '{{1}}'.repeat(2_000_000), size],
  ['a template of very many parts', '{{1}}'.repeat(1_000_000), steps],
  ['a regular expression that compiles large', '{{ regexMatch (repeat 5000 "a{1000}") "a" }}', steps],
  ['searches that each read the whole text', '{{ regexFindAll "a*b|a" (repeat 200000 "a") -1 }}', steps],
])('refuses %s', ([, template, message]) => {
  const started = process.cpuUsage();
  expect(() => renderGoTemplate(template, {})).toThrow(
    expect.toSatisfy((error) => error instanceof LimitError && message.test(error.message)),
  );
  expect(process.cpuUsage(started).user).toBeLessThan(5_000_000);
  expect(process.resourceUsage().maxRSS).toBeLessThan(1024 * 1024);
});

test('the older syntax has the same limit on its output', () => {
  expect(() => renderFastTemplate('{{a}}'.repeat(10_000), { a: 'x'.repeat(10_000) })).toThrow(LimitError);
});

test('listing the fields of a template stops at the same limits, and gives none', () => {
  expect(fieldsRead(`${'{{if .a}}'.repeat(1000)}${'{{end}}'.repeat(1000)}`)).toEqual([]);
});

test('a pattern that would backtrack for ever is answered', () => {
  expect(renderGoTemplate('{{ regexMatch "^(a+)+$" (print (repeat 10000 "a") "!") }}', {}).text).toBe('false');
});

test('the deepest calls, parentheses and values that are allowed fit on the stack together', () => {
  const value = '{{ $x := list }}{{ range 240 }}{{ $x = list $x }}{{ end }}';
  const use = `{{ ${'(print '.repeat(240)}(toYaml $x | len) (toJson $x | len) (len (print $x))${')'.repeat(240)} }}`;
  const template = `{{ define "t" }}{{ if . }}{{ template "t" (sub . 1) }}{{ else }}${value}${use}{{ end }}{{ end }}`;
  expect(renderGoTemplate(`${template}{{ template "t" 120 }}`, {}).text).toBe('482 482 482');
});

test('a patch over a thousand clusters, and a long chain of conditions, are within the limits', () => {
  const clusters = Array.from({ length: 1000 }, (_, index) => ({ name: `C_${index}`, labels: { env: 'prod' } }));
  const patch = `{{ $names := list }}{{ range .clusters }}{{ $names = append $names .name }}
- name: {{ regexReplaceAll "[^a-z0-9]{1,9}" (lower .name) "-" | quote }}
  labels: {{- toYaml .labels | nindent 4 }}{{ end }}
count: {{ $names | uniq | len }}`;
  expect(renderGoTemplate(patch, { clusters }).text).toMatch(/"c-999"\n {2}labels:\n {4}env: prod\ncount: 1000$/);
  expect(renderGoTemplate(`{{ if 0 }}${'{{ else if 0 }}'.repeat(2000)}{{ else }}last{{ end }}`, {}).text).toBe('last');
});
