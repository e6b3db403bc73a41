import { at, type JsonObject, stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, Placed } from './controller.ts';
import { keysAt, ownName } from './reading.ts';

const encrypted = ['spec', 'encryptedData'];
const template = ['spec', 'template'];

export const sealedSecrets: Controller = {
  common: { 'bitnami.com': 'SealedSecret' },
  kinds: {
    'bitnami.com/SealedSecret': {
      secret: {
        names: [ownName],
        template,
        keys: (value) => (isPatch(value) ? undefined : keysAt(value, encrypted, [...template, 'data'])),
        hiddenKeys: (value) => keysAt(value, encrypted) ?? [],
      },
      flaws,
    },
  },
};

/** It then adds its keys to those of a Secret that exists. */
function isPatch(value: JsonObject): boolean {
  return isMarked(value, 'patch');
}

function isMarked(value: JsonObject, name: string): boolean {
  return [[], template].some(
    (path) => stringAt(value, ...path, 'metadata', 'annotations', `sealedsecrets.bitnami.com/${name}`) === 'true',
  );
}

/** A sealed value starts with a session key that is encrypted with RSA, which takes more than this many characters. */
const shortestCiphertext = 170;

const undecrypted = 'The sync succeeds, but the Secret will not be made.';

/** A value is sealed for one name and namespace, unless an annotation widens that. */
function flaws(own: Placed, before?: Placed): Flaw[] {
  const { value, namespace } = own;
  const keys = keysAt(value, encrypted) ?? [];
  const unsealed = keys.find(({ path }) => stringAt(value, ...path).length < shortestCiphertext);
  if (unsealed)
    return [
      {
        path: unsealed.path,
        problem: `has a value for ${unsealed.value} that is too short to be sealed. ${undecrypted}`,
        help: 'Put the output of kubeseal there.',
      },
    ];
  if (isMarked(value, 'cluster-wide')) return [];
  const isKept = keys.some(({ path }) => at(before?.value, ...path) === at(value, ...path));
  const sealedIn = isKept && before ? sealedFor(before) : sealedFor(own);
  const sealedAs =
    isKept && !isMarked(value, 'namespace-wide')
      ? stringAt(before?.value, ...template, ...ownName) || stringAt(before?.value, ...ownName)
      : '';
  const help = 'Seal it again for its name and namespace.';
  if (sealedIn && sealedIn !== namespace)
    return [
      { path: ['metadata', 'namespace'], problem: `was sealed for the namespace ${sealedIn}. ${undecrypted}`, help },
    ];
  if (sealedAs && sealedAs !== stringAt(value, ...ownName))
    return [{ path: ownName, problem: `was sealed under the name ${sealedAs}. ${undecrypted}`, help }];
  return [];
}

/** kubeseal also writes into the template the namespace that it seals for. */
function sealedFor({ value, namespace }: Placed): string {
  return stringAt(value, ...template, 'metadata', 'namespace') || namespace;
}
