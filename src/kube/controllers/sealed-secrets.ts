import type { Controller } from './controller.ts';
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
        keys: (value) => keysAt(value, encrypted, [...template, 'data']),
        hiddenKeys: (value) => keysAt(value, encrypted) ?? [],
      },
    },
  },
};
