import { hasSyncOption } from '../argo/application.ts';
import {
  compareOptions,
  type OptionSite,
  respelt,
  restatesDefault,
  syncOptions,
  syncOptionsAnnotation,
} from '../argo/sync-options.ts';
import { annotationItems } from '../kube/resource.ts';
import { nearest } from '../nearest.ts';
import { hasUnknown } from '../template/unknown.ts';
import { compareVersions } from '../text.ts';
import { at, type JsonObject } from '../yaml/value.ts';

export interface OptionMistake {
  /** Of the item in its list. */
  index: number;
  message: string;
  help: string;
  /** The one right spelling, when there is one. */
  correction?: string;
}

const notOptions = new Map([
  ['selfheal', 'Set syncPolicy.automated.selfHeal instead.'],
  ['allowempty', 'Set syncPolicy.automated.allowEmpty instead.'],
  ['retry', 'Set syncPolicy.retry instead.'],
  ['serversidediff', `Put it in the Application's ${compareOptions} annotation.`],
  ['includemutationwebhook', `Put it in the Application's ${compareOptions} annotation.`],
  ['ignoreextraneous', `Put it in the resource's ${compareOptions} annotation.`],
]);
const nameOf = (option: string) => option.split(/[=:]/)[0]?.trim() ?? '';
const optionNames = [...new Set([...syncOptions.keys()].map(nameOf))];

/** What is wrong with the options of one list or annotation. `version` is the `argocdVersion` setting. */
export function optionMistakes(
  options: readonly string[],
  site: OptionSite,
  version: string | undefined,
): OptionMistake[] {
  return options.flatMap((option, index) => {
    if (option.trim() === '' || hasUnknown(option)) return [];
    const words =
      overruled(option, options) ??
      (syncOptions.has(option) ? misplaced(option, site, version) : unknown(option, options, site, version));
    return words ? [{ index, ...words }] : [];
  });
}

/**
 * Whether an option that does nothing where it stands is only a copy: the Application has what it asks for in the right
 * place. argocd-autopilot writes `allowEmpty=true` into every root in that way.
 */
export function isInEffect(application: JsonObject, option: string, site: OptionSite = 'application'): boolean {
  const [name = '', value] = option.split('=');
  if (name === 'allowEmpty') return String(at(application, 'spec', 'syncPolicy', 'automated', name)) === value;
  if (/^(ServerSideDiff|IncludeMutationWebhook)$/.test(name)) {
    return annotationItems(application, compareOptions).includes(option);
  }
  const sites = syncOptions.get(option);
  return site === 'annotation' && sites !== undefined && !sites.annotation && hasSyncOption(application, option);
}

type Words = Omit<OptionMistake, 'index'> | undefined;

function overruled(option: string, options: readonly string[]): Words {
  if (option === 'ServerSideApply=true' && options.includes('Replace=true')) {
    return {
      message: 'ServerSideApply=true has no effect beside Replace=true, which wins.',
      help: 'Keep one of the two.',
    };
  }
  const name = nameOf(option);
  const rivals = options.filter(
    (other) => nameOf(other) === name && (syncOptions.has(other) || restatesDefault(other)),
  );
  // Prune and Delete take their first value. For the others, the table lists the one that wins first.
  const winner =
    name === 'Prune' || name === 'Delete' ? rivals[0] : [...syncOptions.keys()].find((known) => rivals.includes(known));
  if (!winner || winner === option || !rivals.includes(option)) return undefined;
  return { message: `${option} contradicts ${winner}, which wins.`, help: 'Keep the one that you mean.' };
}

function misplaced(option: string, site: OptionSite, version: string | undefined): Words {
  const since = syncOptions.get(option)?.[site];
  if (since === undefined) {
    return site === 'annotation'
      ? {
          message: `Argo CD ignores ${option} in an annotation.`,
          help: "Move it to the Application's syncPolicy.syncOptions.",
        }
      : {
          message: `Argo CD ignores ${option} in an Application's syncOptions.`,
          help: `Move it to the resource's ${syncOptionsAnnotation} annotation.`,
        };
  }
  if (version === undefined || compareVersions(version, since) >= 0) return undefined;
  return {
    message: `${option} works here from Argo CD ${since}; ${version}, which the settings name, ignores it.`,
    help: 'Remove it, or raise argocdVersion in the settings if you have upgraded.',
  };
}

function unknown(option: string, options: readonly string[], site: OptionSite, version: string | undefined): Words {
  const parts = option.split(/,|;|(?<==\w{1,12}) (?=\w{1,40}=)/).filter((part) => part.trim() !== '');
  if (parts.length > 1) {
    const help =
      site === 'application' ? 'Write each option as its own list item.' : 'Separate the options with commas.';
    return { message: `Argo CD reads "${option}" as one option that it does not know, so none of them applies.`, help };
  }
  if (restatesDefault(option)) return undefined;
  const advice = notOptions.get(nameOf(option).toLowerCase());
  if (advice) return { message: `${option} is not a sync option, so it does nothing here.`, help: advice };

  const name = nearest(nameOf(option), optionNames);
  const value = /[=:]([^,]*)/.exec(option)?.[1];
  const exact = name === undefined ? undefined : respelt(`${name}=${value ?? 'true'}`);
  const choices = exact ? [exact] : [...syncOptions.keys()].filter((known) => nameOf(known) === name);
  const isSafe =
    exact && !options.includes(exact) && !misplaced(exact, site, version) && !overruled(exact, [...options, exact]);
  return {
    message: `Argo CD does not know the sync option "${option}" and silently ignores it.`,
    help:
      choices.length > 0
        ? `Write it exactly as ${choices.join(' or ')}.`
        : `Remove it. The options are ${optionNames.join(', ')}.`,
    correction: isSafe ? exact : undefined,
  };
}
