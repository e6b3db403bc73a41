import { isIP } from 'node:net';
import { isDuration } from '../../text.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf, mayBeTemplate } from '../fields.ts';
import { referencesOf } from '../references.ts';
import type { Resource } from '../resource.ts';
import { describePath } from '../secrets.ts';
import { isDnsSubdomain } from '../selector.ts';

/** The form that the text of a field must have, wherever a field has that name. */
interface Form {
  /** For `Field.name`. */
  field: RegExp;
  isWrong(text: string): boolean;
  /** What it is not, or what it holds, as it goes on after "which". */
  fault: string;
  help: string;
  /** The fault lies in signs that would otherwise pass for a template's. */
  isOfSyntax?: true;
}

const itemsOf = (text: string) => text.split(',').flatMap((item) => item.trim() || []);

const forms: readonly Form[] = [
  {
    field: /[./](loadBalancerIPs?|clusterIP|externalIPs|ips?)$/i,
    isWrong: (text) => /^\d+[.,]\d+[.,][\d., ]+$/.test(text) && !itemsOf(text).every(isIP),
    fault: 'is no IP address',
    help: 'Write four numbers up to 255, with dots between them.',
  },
  {
    field: /list-source-range$|\.loadBalancerSourceRanges$|\.ip(Allow|White)List\.sourceRange$|\/inbound-cidrs$/,
    isWrong: (text) => !itemsOf(text).every((item) => isIP(item.replace(/\/\d{1,3}$/, ''))),
    fault: 'is no range of IP addresses',
    help: 'Write one such as 10.0.0.0/8.',
  },
  {
    field:
      /\.timeout\.(hard\.)?reconciliation$|^(Certificate|ExternalSecret) \.spec\.(duration|renewBefore|refreshInterval)$/,
    isWrong: (text) => /^\d+ ?[a-z]+$/i.test(text) && !isDuration(text),
    fault: 'is no duration',
    help: 'Use the units s, m and h, as in 30s or 1h30m. There is no unit for days.',
  },
  {
    field:
      /^(Certificate \.spec\.dnsNames|(HTTP|GRPC|TLS)Route \.spec\.hostnames|Gateway \.spec\.listeners\.hostname)$/,
    isWrong: (text) => /\.\.|^\.|[\s/:,"']/.test(text),
    fault: 'is no host name',
    help: 'Write one name, with no scheme, port or empty part.',
  },
  {
    field: /^VirtualService \.spec\.http\.match\.uri\.(prefix|exact)$/,
    isWrong: (text) => /^\w/.test(text),
    fault: 'is no path, so no request matches it',
    help: 'Start it with a slash.',
  },
  {
    field: /^Helm release .*\.fullnameOverride$/,
    isWrong: (text) => /[A-Z_\s]/.test(text),
    fault: 'cannot be part of the name of an object',
    help: 'Use lower-case letters, digits and dashes.',
  },
  {
    field: /^Helm release .*\.image\.tag$/,
    isWrong: (text) => /[+\s/,"']/.test(text.trim()),
    fault: 'is no image tag',
    help: 'Use letters, digits, "_", "." and "-".',
  },
  {
    field: /^(Cluster)?Role \.rules\.resourceNames$/,
    isWrong: (text) => /^[\w.-]*\*$/.test(text),
    fault: 'is no pattern: Kubernetes takes it for a name',
    help: 'List the names, or remove resourceNames.',
  },
  {
    field: /\.(args|command|extraArgs)$/,
    isWrong: (text) => /^--\S+ - --?\w/.test(text),
    fault: 'holds the next items of its list too',
    help: 'Indent all items alike.',
  },
  {
    field: /^Helm release .*\.nodePorts?(\.(https?|tcp|udp))?$/,
    isWrong: (text) => /^[1-9]\d*$/.test(text) && (Number(text) < 30000 || Number(text) > 32767),
    fault: 'is outside the usual range of node ports',
    help: 'Choose one from 30000 to 32767.',
  },
  {
    field: /argocd-image-updater\.argoproj\.io\/.*allow-tags$|^ImageUpdater .*\.allowTags$/,
    isWrong: (text) => !/^(regexp:|any$)/.test(text),
    fault: 'Image Updater does not take for a filter',
    help: 'Put regexp: before it.',
  },
  {
    field: /^Application \.metadata\.finalizers$/,
    isWrong: (text) => /^resources?-finalizer(?!\.argocd\.argoproj\.io(\/(fore|back)ground)?$)/.test(text),
    fault: 'no controller removes, so a deletion will hang',
    help: 'Write resources-finalizer.argocd.argoproj.io.',
  },
  {
    field: /^\w+ \.metadata\.resourceVersion$/,
    isWrong: (text) => text !== '0',
    fault: 'is for the API server to set. Once the object has another, applying it fails with a conflict',
    help: 'Remove it, along with uid and creationTimestamp.',
  },
  {
    field: /\.nginx\.ingress\.kubernetes\.io\/(permanent|temporal)-redirect$/,
    isWrong: (text) => /\$[a-z]/.test(text),
    fault: 'holds a variable. Since 1.12, ingress-nginx refuses that',
    help: 'Write a plain URL.',
    isOfSyntax: true,
  },
  {
    field: /\.(volumeMounts|extraVolumeMounts)\.mountPath$/,
    isWrong: (text) => text.startsWith('~/'),
    fault: 'starts with a tilde, which only a shell expands',
    help: 'Write the whole path.',
    isOfSyntax: true,
  },
  {
    field: /^PriorityClass \.metadata\.name$/,
    isWrong: (text) => /^system-(?!(cluster|node)-critical$)/.test(text),
    fault: 'starts with system-. Kubernetes keeps that for its own classes',
    help: 'Choose another name.',
  },
  {
    field: /^PrometheusRule .*\.expr$|^Helm release .*\.rules\.expr$/,
    isWrong: (text) => /[=!]~ *"(?:[^"\\]|\\[\\"])*\\[.dws+?*(|[-]/.test(text),
    fault: 'has a backslash that PromQL takes for an unknown escape. Its rules will not be loaded',
    help: 'Double the backslash, or put the pattern between backticks.',
    isOfSyntax: true,
  },
  {
    field: /^Cilium\w+ .*\.toFQDNs\.matchName$/,
    isWrong: (text) => text.includes('*'),
    fault: 'is a pattern',
    help: 'Write it as a matchPattern.',
  },
  {
    field: /elabel\w*\.regex$|\.(source|target)_?[Rr]egex$/,
    isWrong: (text) => /^[*+?]/.test(text),
    fault: 'is no regular expression',
    help: 'Write .* for any text.',
  },
  {
    field: /\.(port(\.number)?|targetPort|containerPort)$/,
    isWrong: (text) => /^\d+$/.test(text) && Number(text) > 65535,
    fault: 'is no port',
    help: 'Write a number up to 65535.',
  },
  {
    field: /\.(ingress|route)\..*\b(hosts?|hostnames?)$/,
    isWrong: (text) => /^[^\s"']+["']$/.test(text),
    fault: 'ends in a quotation mark',
    help: 'Remove it.',
    isOfSyntax: true,
  },
  {
    field: /^ScheduledBackup \.spec\.schedule$/,
    isWrong: (text) => /^(CRON_)?TZ=|^\d+ \d+ \* \* \*$/.test(text),
    fault: 'CloudNativePG reads otherwise than a CronJob does: it starts with the seconds, and takes no time zone',
    help: 'Write six fields, such as 0 30 2 * * * for 02:30.',
  },
  {
    field: /^(Schedule \.spec(\.\w+)?|CronWorkflow \.spec)\.schedules?$|^RecurringJob \.spec\.cron$/,
    isWrong: (text) => /^[\d*]\S*( +\S+){5}$/.test(text),
    fault: 'has six fields',
    help: 'Write five, from the minute to the day of the week.',
  },
  {
    field: /\.image$/,
    isWrong: (text) => /^docker pull |^[\w./-]+:[\w.-]+\+[\w.-]+$/.test(text),
    fault: 'is no image',
    help: 'Write a name and a tag. A tag has no "+".',
  },
  {
    field: /\/role-arn$/,
    isWrong: (text) => /^arn:[\w-]+:iam::\d{12}(?!:role\/)/.test(text),
    fault: 'is no ARN of a role',
    help: 'Write arn:aws:iam::ACCOUNT:role/NAME.',
  },
  {
    field: /^(Cluster|ObjectStore) .*\.destinationPath$/,
    isWrong: (text) => text.startsWith('arn:'),
    fault: 'is no URL of a bucket',
    help: 'Write s3://BUCKET/PATH.',
  },
  {
    field: /\.issuerRef\.kind$/,
    isWrong: (text) => /^(cluster)?issuer$/i.test(text) && !/^(Cluster)?Issuer$/.test(text),
    fault: 'is no kind of issuer',
    help: 'Write Issuer or ClusterIssuer.',
  },
  {
    field: /^Cluster \.spec\.imageName$/,
    isWrong: (text) => /^[^@]+:[a-z][^/@]*$/.test(text),
    fault: 'has a tag that does not start with the version of PostgreSQL. CloudNativePG refuses that',
    help: 'Use such a tag, or an ImageCatalog.',
  },
  {
    field: /^SealedSecret \.spec\.encryptedData\./,
    isWrong: (text) =>
      text.length > 170 &&
      !/^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(text.replace(/[\r\n]/g, '')),
    fault: 'is not base64, so the Secret will not be made',
    help: 'Put the whole output of kubeseal there.',
  },
  {
    field: /^Helm release .*\.serviceAccount\.name$/,
    isWrong: (text) => /[/_ ]/.test(text),
    fault: 'no ServiceAccount can have for its name',
    help: 'Use lower-case letters, digits, dashes and dots.',
  },
  {
    field: /\.volumeMounts\.mountPath$/,
    isWrong: (text) => text === '/',
    fault: 'covers the whole image, so the container cannot start',
    help: 'Mount it at a folder, or mount one file with subPath.',
  },
  {
    field: /^VirtualService \.spec\.hosts$/,
    isWrong: (text) => text === 'mesh',
    fault: 'is the name of a gateway, and no host',
    help: 'List it under gateways.',
  },
  {
    field: /^(Gateway \.spec\.servers|VirtualService \.spec)\.hosts$/,
    isWrong: (text) => /[^/]\*/.test(text),
    fault: 'has a wildcard after its start. Istio refuses that',
    help: 'Write one such as *.example.com.',
  },
  {
    field: /(urls?|uris?|endpoint|server|address)$/i,
    isWrong: (text) => /^https?:\/\/[^\s"']+["']$|^https?:\/\/https?:\/\/|^https?:\/\w|^\/\/[\w.-]+:\d+\//.test(text),
    fault: 'is no URL',
    help: 'Remove the stray characters, and check the slashes.',
  },
];

/** A text cannot be what the name of its field says that it is. It is not quoted, as it may be secret. */
export function malformedTexts(resource: Resource): Flaw[] {
  return fieldsOf(resource).flatMap(({ path, name, value }) => {
    const text = typeof value === 'object' ? '' : String(value);
    const form = text && forms.find(({ field, isWrong }) => field.test(name) && isWrong(text));
    if (!form || (!form.isOfSyntax && mayBeTemplate(text.replace(/^\^.*/, '')))) return [];
    return {
      path,
      problem: `has a value in ${describePath(resource.value, path)} which ${form.fault}.`,
      help: form.help,
    };
  });
}

/** Roles and accounts aside, no object can have such a name. */
export function impossibleNames(resource: Resource): Flaw[] {
  return referencesOf(resource).flatMap(({ use, target, path }) => {
    if (['role', 'subject'].includes(use) || isDnsSubdomain(target.name) || !/^[\w. "'-]+$/.test(target.name))
      return [];
    if (!/[a-z]/.test(target.name)) return [];
    return {
      path,
      problem: `has a name in ${describePath(resource.value, path)} which no ${target.kind} can have.`,
      help: 'Use lower-case letters, digits, dashes and dots.',
    };
  });
}
