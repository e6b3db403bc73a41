import { groupBy } from '../../lists.ts';
import { isSlip } from '../../nearest.ts';
import { formatPath, type KeyPath, objectAt, stringAt } from '../../yaml/value.ts';
import { addressTextsOf } from '../addresses.ts';
import { asksForCertificates } from '../controllers/cert-manager.ts';
import type { Flaw } from '../controllers/controller.ts';
import { pathsLike } from '../controllers/reading.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';

/** A host name that is meant for a Service, and that the cluster's DNS does not have. */
export function misspeltDomains(resource: Resource): Flaw[] {
  return addressTextsOf(resource).flatMap(({ path, line }) => {
    const [, name] = /(?<![\w.$%})\]*>-])([a-z][a-z\d-]*)\.svc\.cluster\.local\b/.exec(line) ?? [];
    // In a list such as `no_proxy` or a resolver's search path, the word is a namespace.
    if (name && new RegExp(`(://|@)${name}\\.svc\\.|${name}\\.svc\\.cluster\\.local:\\d`).test(line))
      return {
        path,
        problem: `names the host ${name}.svc.cluster.local, which lacks its namespace. Connections to it will fail.`,
        help: `Write ${name}.NAMESPACE.svc.cluster.local.`,
      };
    const domain = /\w\.svc\.([a-z]+\.[a-z]+)(?![\w-]|\.\w)/.exec(line)?.[1] ?? clusterDomain;
    if (domain === clusterDomain || !isSlip(domain, clusterDomain)) return [];
    return {
      path,
      problem: `names a host in the domain svc.${domain}. Connections to it will fail.`,
      help: `Did you mean ${clusterDomain}?`,
    };
  });
}

const clusterDomain = 'cluster.local';

/** Charts take an Ingress's hosts and its `tls` under a key `ingress`, in a few common shapes. */
export function ingressValueFlaws({ kind, value }: Resource): Flaw[] {
  const hosts = [...(kind === valuesKind ? textsIn(value, []) : [])].flatMap(({ path, text }) => {
    const keys = path.filter((each) => typeof each === 'string');
    const start = path.lastIndexOf('ingress');
    if (start < 0 || !/^(hosts?|hostname)$/.test(keys.at(-1) ?? '') || keys.includes('annotations')) return [];
    const tls = path.indexOf('tls', start);
    const end = tls < 0 ? path.findIndex((key, index) => index > start && /^host/.test(String(key))) : tls;
    return { path, text, owner: path.slice(0, end), isTls: tls >= 0 };
  });
  const urls = hosts.filter(({ text }) => /^https?:\/\//.test(text));
  if (urls.length > 0)
    return urls.map(({ path }) => ({
      path,
      problem: `has a URL in ${formatPath(path)}, where an Ingress takes a host name. Kubernetes refuses that, so the sync fails.`,
      help: 'Leave out the scheme and the path.',
    }));
  return groupBy(hosts, ({ owner }) => formatPath(owner)).flatMap((group) => {
    const [served, certified] = [group.filter(({ isTls }) => !isTls), group.filter(({ isTls }) => isTls)];
    const [first, listed] = [served[0], certified[0]];
    // Only a certificate that is issued for the Ingress need have its hosts.
    const isIssued = asksForCertificates({ metadata: objectAt(value, ...group[0].owner) });
    if (!first || !listed || !isIssued || !group.every(({ text }) => /^[a-z\d-]+(\.[a-z\d-]+)+$/.test(text))) return [];
    if (served.some(({ text }) => certified.some((each) => each.text === text))) return [];
    return {
      path: first.path,
      problem: `has an Ingress for ${first.text}, whose tls section is for ${listed.text}. Clients will get a certificate for another name.`,
      help: 'Write the same host name in both places.',
    };
  });
}

/** ingress-nginx rewrites a request with the groups of its path's pattern. */
export function idleRewrites({ kind, value }: Resource): Flaw[] {
  const paths = kind === 'Ingress' ? pathsLike(value, 'spec.rules.*.http.paths.*.path') : [];
  const annotation = ['metadata', 'annotations', 'nginx.ingress.kubernetes.io/rewrite-target'];
  const group = Number(/\$(\d)/.exec(stringAt(value, ...annotation))?.[1] ?? 0);
  const groupsIn = (path: KeyPath) => stringAt(value, ...path).split('(').length - 1;
  if (paths.length === 0 || paths.some((path) => groupsIn(path) >= group)) return [];
  return [
    {
      path: annotation,
      problem: `rewrites requests to the group $${group}, which none of its paths has. The rest of each request's path is lost.`,
      help: 'Write a path such as /api(/|$)(.*) for $2, or remove the annotation.',
      isOfWhole: true,
    },
  ];
}
