import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect } from 'vitest';
import { readYaml, YamlError } from '../../src/yaml/parse.ts';
import { testWithKubectl } from '../support/tools.ts';

const documentWith = (scalar) => `apiVersion: example.com/v1\nkind: A\nmetadata: {name: a}\nvalue: ${scalar}\n`;

/** `label --local` prints what it has read, and asks no server. */
function readByKubectl(scalars) {
  const input = documentWith(scalars.map((scalar) => `\n- ${scalar}`).join(''));
  const args = ['label', '--local', '--filename=-', '--output=json', 'a=b'];
  const { status, stdout } = spawnSync('kubectl', args, { input, encoding: 'utf8' });
  return status === 0 ? JSON.parse(stdout).value : scalars.map(() => 'refused');
}

function readByUs(scalar) {
  const document = readYaml(documentWith(scalar));
  return document instanceof YamlError ? 'refused' : document.value;
}

/** Through JSON, which has no negative zero. */
function expectAlike(scalars) {
  const beside = (values) => JSON.parse(JSON.stringify(scalars.map((scalar, index) => [scalar, values[index]])));
  expect(beside(scalars.map(readByUs))).toEqual(beside(readByKubectl(scalars)));
}

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const textOf = (characters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength, size: 'max' });
const sign = fc.constantFrom('', '', '-', '+');

testWithKubectl('an integer in any base is a number exactly where kubectl makes it one', () => {
  const nearLimit = fc
    .tuple(fc.constantFrom(31n, 32n, 53n, 63n, 64n, 65n), fc.bigInt(-2n, 2n))
    .map(([bits, offset]) => 2n ** bits + offset);
  const size = fc.oneof(nearLimit, fc.bigInt(0n, 2n ** 66n), fc.bigInt(0n, 2n ** 170n), fc.bigInt(0n, 99n));
  const bases = {
    '0x': 16,
    '0X': 16,
    '0x00': 16,
    0: 8,
    '0o': 8,
    '0O': 8,
    '0b': 2,
    '0B': 2,
    '0b-': 2,
    '0b+': 2,
    '': 10,
  };
  const integer = fc
    .tuple(fc.constantFrom(...Object.keys(bases)), size)
    .map(([prefix, value]) => prefix + value.toString(bases[prefix]));
  expectAlike(sample(joined(sign, integer), 3000));
});

testWithKubectl('text that looks like a number is read as kubectl reads it', () => {
  const start = fc.constantFrom('0', '1', '9', '.', '0x', '0b', '0o', '1.', '.5', '1e', '2001-12-14', '1:');
  expectAlike(sample(joined(sign, start, textOf('001789_._eE+-xbfp', 5)), 6000));
});

testWithKubectl('!!binary is decoded as kubectl decodes it', () => {
  const bytes = fc.oneof(
    fc.string({ unit: 'grapheme' }).map((text) => Buffer.from(text)),
    fc.uint8Array().map((array) => Buffer.from(array)),
    fc.array(fc.constantFrom(0x41, 0x80, 0x82, 0xa0, 0xc3, 0xe2, 0xed, 0xf0, 0x9f)).map((array) => Buffer.from(array)),
  );
  const encoded = sample(bytes, 600).map((buffer) => buffer.toString('base64'));
  expectAlike(encoded.flatMap((text) => [`!!binary "${text}"`, `!!binary |\n  ${text.replace(/.{6}/g, '$&\n  ')}`]));
});

testWithKubectl('a value that does not fit its tag is refused where kubectl refuses it', () => {
  const scalars = ['YQ==', 'YQ', 'YQ=', '"YQ== "', 'Y-8=', 'YR==', '====', '1234', 'true'].map(
    (text) => `!!binary ${text}`,
  );
  for (const scalar of [...scalars, '!!int 0xffffffffffffffff', '!!int 0x10000000000000000']) expectAlike([scalar]);
});
