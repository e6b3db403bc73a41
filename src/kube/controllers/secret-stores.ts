import { type JsonObject, type KeyPath, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Controller, KindFacts, Placed, Refusal } from './controller.ts';
import { ownName, qualifiedName } from './reading.ts';

const namesake = { secret: { names: [ownName] } };
const vault = 'secrets.hashicorp.com';
const fromVault: KindFacts = {
  names: [{ use: 'store', at: 'spec.vaultAuthRef', kinds: [`${vault}/VaultAuth`], read: qualifiedName }],
  secret: { names: [['spec', 'destination', 'name']] },
};

/** The operators of 1Password, Infisical and Vault and the Secrets Store CSI driver, of whose Secrets only the name is known. */
export const secretStores: Controller = {
  valueKeys: [{ key: /operator\.1password\.io\/item-name$/, use: 'made', kind: '/Secret' }],
  kinds: {
    'onepassword.com/OnePasswordItem': namesake,
    'secrets.infisical.com/InfisicalSecret': {
      secret: { names: [['spec', 'managedSecretReference', 'secretName']] },
      secretNames: 'spec.managedKubeSecretReferences.*.secretName',
    },
    'ricoberger.de/VaultSecret': namesake,
    'secrets-store.csi.x-k8s.io/SecretProviderClass': { secretNames: 'spec.secretObjects.*.secretName' },
    [`${vault}/VaultAuth`]: {
      names: [{ use: 'store', at: 'spec.vaultAuthGlobalRef.name', kinds: [`${vault}/VaultAuthGlobal`] }],
      refuses,
    },
    [`${vault}/VaultStaticSecret`]: fromVault,
    [`${vault}/VaultDynamicSecret`]: fromVault,
  },
};

/** The Secret that a Deployment's annotation has 1Password's operator make, or an empty text. */
export function secretAskedFor(deployment: JsonObject): string {
  const path = ['metadata', 'annotations', 'operator.1password.io/item-name'];
  return stringAt(deployment, ...path) || stringAt(deployment, 'spec', 'template', ...path);
}

function refuses(auth: Placed, user: Placed, path: KeyPath): Refusal | undefined {
  const own = ['spec', 'allowedNamespaces'];
  const allowed = [auth.namespace, ...stringsAt(auth.value, ...own)];
  if (allowed.includes('*') || allowed.includes(user.namespace)) return undefined;
  return {
    reason: `its allowedNamespaces lack ${user.namespace}`,
    help: 'Add that namespace to them.',
    paths: { own, user: path },
  };
}
