import { UnsupportedError } from '../errors.ts';
import { unknown } from '../unknown.ts';
import { type Family, opaque, type ParameterType } from './define.ts';

/** Their results depend on the controller's clock, time zone or random numbers, or are certificates. */
const parameters: Record<string, ParameterType[]> = {
  now: [],
  ago: ['any'],
  date: ['string', 'any'],
  dateInZone: ['string', 'any', 'string'],
  date_in_zone: ['string', 'any', 'string'],
  dateModify: ['string', 'any'],
  date_modify: ['string', 'any'],
  mustDateModify: ['string', 'any'],
  must_date_modify: ['string', 'any'],
  htmlDate: ['any'],
  htmlDateInZone: ['any', 'string'],
  toDate: ['string', 'string'],
  mustToDate: ['string', 'string'],
  unixEpoch: ['any'],

  randAlpha: ['int'],
  randAlphaNum: ['int'],
  randAscii: ['int'],
  randNumeric: ['int'],
  randBytes: ['int'],
  randInt: ['int', 'int'],
  shuffle: ['string'],
  uuidv4: [],
  bcrypt: ['string'],
  htpasswd: ['string', 'string'],
  encryptAES: ['string', 'string'],

  genPrivateKey: ['string'],
  buildCustomCert: ['string', 'string'],
  genCA: ['string', 'int'],
  genCAWithKey: ['string', 'int', 'string'],
  genSelfSignedCert: ['string', 'any', 'any', 'int'],
  genSelfSignedCertWithKey: ['string', 'any', 'any', 'int', 'string'],
  genSignedCert: ['string', 'any', 'any', 'int', 'any'],
  genSignedCertWithKey: ['string', 'any', 'any', 'int', 'any', 'string'],
};

export const unpredictable: Family = Object.fromEntries(
  Object.entries(parameters).map(([name, types]) => [name, opaque(types, () => unknown(name))]),
);

/** Argo CD has these, so a template that calls one is no mistake. They recover secrets, which a report must not hold. */
export const unsupported: Family = Object.fromEntries(
  ['derivePassword', 'decryptAES'].map((name) => [
    name,
    opaque(['...any'], () => {
      throw new UnsupportedError('function', name);
    }),
  ]),
);
