import type { Controller } from './controller.ts';
import { ownName } from './reading.ts';

const namesake = { secret: { names: [ownName] } };
const destination = { secret: { names: [['spec', 'destination', 'name']] } };

/** The operators of 1Password and Vault, of which only the name of the Secret that they make is known. */
export const secretStores: Controller = {
  kinds: {
    'onepassword.com/OnePasswordItem': namesake,
    'ricoberger.de/VaultSecret': namesake,
    'secrets.hashicorp.com/VaultStaticSecret': destination,
    'secrets.hashicorp.com/VaultDynamicSecret': destination,
  },
};
