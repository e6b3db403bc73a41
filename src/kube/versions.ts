import { once } from '../memo.ts';
import { compareVersions } from '../text.ts';
import { builtInApis, tableVersions } from './table.ts';

/** The Kubernetes that the clusters run. */
export interface KubernetesVersion {
  /** `1.38.0` */
  full: string;
  /** `1.38` */
  minor: string;
  /** The nearest minor version that the field table describes: `1.37`. */
  known: string;
  /** It is newer than the field table, so it may accept what the table lacks. */
  isPastKnown: boolean;
  /** What Argo CD would tell Helm of a cluster without CRDs: `apps/v1` and `apps/v1/Deployment`, for every kind. */
  apiVersions: readonly string[];
}

const newest = tableVersions.at(-1) ?? '';
const versions = new Map<string, KubernetesVersion>();

/** From the `kubernetesVersion` setting. Equal settings give the very same object. */
export function kubernetesVersionOf(setting = newest): KubernetesVersion {
  return once(versions, setting, () => {
    const [major, second, patch = '0'] = setting.replace(/^v/, '').split('.');
    const minor = `${major}.${second}`;
    const known = tableVersions.find((version) => compareVersions(version, minor) >= 0) ?? newest;
    const served = builtInApis.filter((api) => api.served.includes(known));
    const apiVersions = new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]));
    return {
      full: `${minor}.${patch}`,
      minor,
      known,
      isPastKnown: compareVersions(minor, known) > 0,
      apiVersions: [...apiVersions].sort(),
    };
  });
}

/** What a report must say when the field table lacks the version. */
export function versionNotes(setting: string | undefined): string[] {
  const { minor, known } = kubernetesVersionOf(setting);
  if (minor === known) return [];
  return [
    `Only Kubernetes ${tableVersions[0]} to ${newest} is known, so resources for ${minor} were checked against the fields of ${known}, and charts were offered its APIs.`,
  ];
}
