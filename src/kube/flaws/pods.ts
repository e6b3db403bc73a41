import { at, type KeyPath, listAt, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import { addressesIn } from '../addresses.ts';
import type { Flaw } from '../controllers/controller.ts';
import { itemPaths } from '../controllers/reading.ts';
import { containersOf, podSpecPath } from '../pods.ts';
import type { Resource } from '../resource.ts';

/** Settings of a pod that the API server takes, and with which it cannot work. */
export function podFlaws(resource: Resource): Flaw[] {
  const pod = podSpecPath(resource.value);
  return pod ? [rootAsNonRoot, commandLines, hostResolver, foldersAsFiles].flatMap((find) => find(resource, pod)) : [];
}

function rootAsNonRoot({ value }: Resource, pod: KeyPath): Flaw[] {
  return containersOf(value).flatMap(({ container, path }) => {
    const pathOf = (field: string) => [
      ...(at(container, 'securityContext', field) === undefined ? pod : path),
      'securityContext',
      field,
    ];
    if (at(value, ...pathOf('runAsNonRoot')) !== true || at(value, ...pathOf('runAsUser')) !== 0) return [];
    return {
      path: pathOf('runAsUser'),
      problem: `runs the container ${stringAt(container, 'name')} as the user 0, under runAsNonRoot. The kubelet will not start it.`,
      help: 'Set runAsNonRoot: false for that container, or choose another user.',
    };
  });
}

const commandFields = [
  ['command'],
  ...['liveness', 'readiness', 'startup'].map((each) => [`${each}Probe`, 'exec', 'command']),
];

function commandLines({ value }: Resource): Flaw[] {
  return containersOf(value).flatMap(({ container, path }) =>
    commandFields
      .filter((field) => /^([\w.-]+ +\S|[\w/.-]+ +-)/.test(stringsAt(container, ...field)[0] ?? ''))
      .map((field) => ({
        path: [...path, ...field, 0],
        problem: `has a whole command line as the first word of ${field.join('.')} in the container ${stringAt(container, 'name')}. No program has that name.`,
        help: 'Make each word an item of the list, or run it through sh -c.',
      })),
  );
}

function hostResolver(resource: Resource, pod: KeyPath): Flaw[] {
  const spec = at(resource.value, ...pod);
  const usesHostResolver =
    at(spec, 'hostNetwork') === true &&
    ['', 'ClusterFirst'].includes(stringAt(spec, 'dnsPolicy')) &&
    listAt(spec, 'hostAliases').length === 0;
  const address =
    usesHostResolver && addressesIn(resource).find(({ path }) => stringAt(resource.value, ...path).includes('.svc'));
  if (!address) return [];
  return [
    {
      path: [...pod, 'hostNetwork'],
      problem: `names the Service ${address.name}, but with hostNetwork it uses the resolver of its node, which does not know that.`,
      help: 'Set dnsPolicy: ClusterFirstWithHostNet.',
      isOfWhole: true,
    },
  ];
}

/** A ConfigMap or a Secret is mounted as a folder, unless the mount has a subPath. */
function foldersAsFiles({ value }: Resource, pod: KeyPath): Flaw[] {
  const folders = listAt(value, ...pod, 'volumes').flatMap((each) =>
    at(each, 'configMap') || at(each, 'secret') ? stringAt(each, 'name') : [],
  );
  return containersOf(value)
    .flatMap(({ path }) => itemPaths(value, ...path, 'volumeMounts'))
    .flatMap((path) => {
      const { name, mountPath, subPath, subPathExpr } = objectAt(value, ...path);
      if (
        subPath ||
        subPathExpr ||
        !folders.includes(String(name)) ||
        !/\w\.(ya?ml|json|toml|ini|cfg|conf|xml|properties|sh|py)$/.test(String(mountPath))
      )
        return [];
      return {
        path: [...path, 'mountPath'],
        problem: `mounts the volume ${name} at ${mountPath} with no subPath. That will be a folder, and no file.`,
        help: 'Set subPath to the key of the file.',
      };
    });
}
