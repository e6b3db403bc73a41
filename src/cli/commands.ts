import { apps } from '../commands/apps.ts';
import { check } from '../commands/check.ts';
import { diff } from '../commands/diff.ts';
import { fix } from '../commands/fix.ts';
import { readUserFile } from '../commands/load.ts';
import { manifests } from '../commands/manifests.ts';
import { preview } from '../commands/preview.ts';
import { type CheckOptions, type FailLevel, type Options, UsageError } from '../config/options.ts';
import type { Rule } from '../findings/rule.ts';
import { summaryOf } from '../findings/rule-page.ts';
import { nearest } from '../nearest.ts';
import { mergeBase } from '../repo/commit.ts';
import { git, pathPrefix } from '../repo/git.ts';
import { appsJson, appsProblems, appsText, appsYaml } from '../report/apps.ts';
import { formatDiff } from '../report/diff.ts';
import { formatGitlab } from '../report/gitlab.ts';
import { formatJson } from '../report/json.ts';
import { formatJunit } from '../report/junit.ts';
import { manifestsJson, manifestsProblems, manifestsYaml } from '../report/manifests.ts';
import { formatMarkdown } from '../report/markdown.ts';
import { formatPreview } from '../report/preview.ts';
import type { Result } from '../report/result.ts';
import { formatSarif } from '../report/sarif.ts';
import { formatText } from '../report/text.ts';
import { count } from '../report/words.ts';
import { rules, subjects } from '../rules/index.ts';
import { log, print, showProgress, useColour } from './streams.ts';

interface RepositoryFlags {
  config?: string;
  repoUrl?: string[];
  remote?: boolean;
  cacheDir?: string;
  cache: boolean;
}

interface CheckFlags extends RepositoryFlags {
  format: 'text' | 'json' | 'markdown' | 'sarif' | 'gitlab' | 'junit';
  output?: string;
  base?: string;
  affected?: boolean;
  failOn: FailLevel;
  fix?: boolean;
}

interface PreviewFlags extends RepositoryFlags {
  format: 'text' | 'json' | 'markdown';
  app?: string;
  resource?: string;
  argocdCm?: string;
  updates?: boolean;
}

function optionsOf(directory: string, { config, repoUrl = [], remote, cacheDir, cache }: RepositoryFlags): Options {
  const { GITHUB_REPOSITORY, GITHUB_SERVER_URL = 'https://github.com', GITHUB_BASE_REF, GITHUB_HEAD_REF } = process.env;
  return {
    directory,
    config,
    repoUrls: GITHUB_REPOSITORY ? [...repoUrl, `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`] : repoUrl,
    branches: GITHUB_BASE_REF ? [GITHUB_BASE_REF] : [],
    headBranch: GITHUB_HEAD_REF || process.env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || undefined,
    remote,
    cache: cache && cacheDir,
    onProgress: showProgress,
  };
}

export async function runCheck(directory: string, flags: CheckFlags): Promise<boolean> {
  const { failOn, affected, format } = flags;
  if (affected && flags.base === undefined) throw new UsageError('--affected needs --base, to know what changed.');
  if (affected && (format === 'sarif' || format === 'gitlab')) {
    throw new UsageError(
      `--affected cannot be used with --format ${format}: it leaves out old findings, which would then count as fixed.`,
    );
  }
  const common = optionsOf(directory, flags);
  const options = {
    ...common,
    failOn,
    affected,
    ...(hasBase(directory, flags.base) && baseOptions(common, flags.base)),
  };
  const result = flags.fix ? await fixAndTell(options) : await check(options);
  const formats = {
    text: () => formatText(result, { colour: flags.output === undefined && useColour() }),
    json: () => formatJson(result),
    markdown: () => formatMarkdown(result),
    sarif: () => formatSarif(result),
    gitlab: () => formatGitlab(result, pathPrefix(result.top)),
    junit: () => formatJunit(result),
  };
  print(formats[format](), flags.output);
  return result.failing.length === 0;
}

/** Before the first commit there is no HEAD, and all that is there is new. */
function hasBase(directory: string, ref: string | undefined): ref is string {
  if (ref !== 'HEAD') return ref !== undefined;
  return mergeBase(directory, ref) !== undefined || git(directory, 'symbolic-ref', 'HEAD') === undefined;
}

/** The commit to compare with, and the branch that `ref` names, since sources that follow it mean this checkout. */
function baseOptions(
  { directory, branches = [] }: Options,
  ref: string,
): { base: string; branches: readonly string[] } {
  const base = mergeBase(directory, ref);
  if (!base) {
    throw new UsageError(
      `--base ${ref}: found no commit that it shares with HEAD. Check the name; in a shallow clone, fetch more history.`,
    );
  }
  const fullName = git(directory, 'rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', ref) ?? '';
  const branch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(fullName)?.[1];
  return { base, branches: branch ? [...branches, branch] : branches };
}

async function fixAndTell(options: CheckOptions): Promise<Result> {
  const { result, applied, refused, unfinished, old } = await fix(options);
  for (const { finding, description } of applied)
    log(`Fixed ${finding.rule} at ${finding.file}:${finding.line}: ${description}`);
  for (const { file, reason } of refused) log(`Left ${file} as it is: ${reason}`);
  if (unfinished > 0) log(`Stopped with ${count(unfinished, 'finding')} still to fix. Run --fix again.`);
  if (old > 0) log(`Left ${count(old, 'finding')} that the base has too. Without --base, --fix fixes those as well.`);
  if (applied.length + refused.length + old === 0) log('Nothing to fix.');
  return result;
}

export async function runDiff(
  directory: string,
  flags: RepositoryFlags & { format: 'text' | 'json' | 'markdown'; base: string; app?: string },
): Promise<boolean> {
  const common = optionsOf(directory, flags);
  const result = await diff({ ...common, ...baseOptions(common, flags.base), app: flags.app });
  print(formatDiff(result, flags.format, useColour()));
  return result.errors.length === 0;
}

export async function runPreview(directory: string, flags: PreviewFlags): Promise<boolean> {
  const named = (path: string | undefined) =>
    path === undefined ? undefined : { name: path, text: readUserFile(path).text };
  const { app, updates } = flags;
  const result = await preview({
    ...optionsOf(directory, flags),
    app,
    updates,
    resource: named(flags.resource),
    argocdCm: named(flags.argocdCm),
  });
  print(formatPreview(result, flags.format, useColour()));
  return result.errors.length === 0;
}

export async function runApps(
  directory: string,
  flags: RepositoryFlags & { format: 'text' | 'json' | 'yaml' },
): Promise<boolean> {
  const result = await apps(optionsOf(directory, flags));
  print(
    { text: () => appsText(result, useColour()), json: () => appsJson(result), yaml: () => appsYaml(result) }[
      flags.format
    ](),
  );
  if (flags.format === 'yaml') process.stderr.write(appsProblems(result));
  return result.errors.length === 0;
}

export async function runManifests(
  directory: string,
  flags: RepositoryFlags & { format: 'yaml' | 'json'; app?: string },
): Promise<boolean> {
  const result = await manifests({ ...optionsOf(directory, flags), app: flags.app });
  print({ yaml: manifestsYaml, json: manifestsJson }[flags.format](result));
  process.stderr.write(manifestsProblems(result));
  return result.errors.length === 0;
}

function ruleList(): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const line = (rule: Rule) => `${rule.id.padEnd(width)}  ${rule.severity.padEnd(7)}  ${summaryOf(rule)}\n`;
  return subjects.map((subject) => `# ${subject.title}\n${subject.rules.map(line).join('')}`).join('\n');
}

export function runExplain(id: string | undefined): void {
  const ids = rules.map((rule) => rule.id);
  const page = id === undefined ? ruleList() : rules.find((rule) => rule.id === id)?.page;
  if (page === undefined) {
    const guess = nearest(id ?? '', ids);
    throw new UsageError(
      `There is no rule ${id}. ${guess ? `Did you mean ${guess}?` : 'Run "argo-lookout explain" for the list.'}`,
    );
  }
  print(page);
}
