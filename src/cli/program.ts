import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { driftCommand, failLevels, UsageError } from '../config/options.ts';
import { runApps, runCheck, runDiff, runExplain, runManifests, runPreview } from './commands.ts';
import { runDrift } from './drift.ts';
import { log } from './streams.ts';

const exitCodes = `
Exit codes:
  0  passed
  1  a finding at or above --fail-on; for drift, a difference; for the other commands, something that Argo CD would refuse
  2  bad usage or settings, nothing to check, or output that cannot be written
  3  a fault in argo-lookout`;

/** Runs a command line and gives its exit code. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  let passed = true;
  try {
    const root = program((outcome) => {
      passed = outcome;
    });
    await root.parseAsync(commandFirst(args, root), { from: 'user' });
    return passed ? 0 : 1;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof UsageError) log(`error: ${error.message}`);
    else
      log(
        `argo-lookout failed. This is our fault, not your repository's; please report it.\n${error instanceof Error ? error.stack : error}`,
      );
    return error instanceof UsageError ? 2 : 3;
  }
}

/** No command means `check`. `kubectl diff` puts its two folders before the words of KUBECTL_EXTERNAL_DIFF. */
function commandFirst(args: readonly string[], root: Command): readonly string[] {
  const [first = '-', , third] = args;
  if (first.startsWith('-')) return ['-h', '--help', '-V', '--version'].includes(first) ? args : ['check', ...args];
  const isCommand = root.commands.some((command) => command.name() === first);
  return third === 'drift' && !isCommand ? [third, ...args.toSpliced(2, 1)] : args;
}

export function program(done: (passed: boolean) => void): Command {
  const root = new Command('argo-lookout')
    .description('Lints an Argo CD GitOps repository as Argo CD will see it. With no command, runs "check .".')
    .version(version)
    .exitOverride()
    .showHelpAfterError('To check a folder, run "argo-lookout check DIR". For more, add --help.')
    .addHelpText('afterAll', exitCodes);
  const format = (...choices: string[]) =>
    new Option('--format <format>', 'output format').choices(choices).default(choices[0]);

  const check = root
    .command('check')
    .description('report what is going to go wrong')
    .addOption(format('text', 'json', 'markdown', 'sarif', 'gitlab', 'junit'))
    .option('--output <file>', 'write the report to a file instead of standard output')
    .option('--base <ref>', 'count only findings that are new since the merge base with this branch or commit')
    .option('--affected', 'with --base, render only what the change can reach, and leave out old findings elsewhere')
    .addOption(new Option('--fail-on <level>', 'the least severity that fails').choices(failLevels).default('error'))
    .option('--fix', 'apply the safe fixes, then check again')
    .action(async (directory, flags) => done(await runCheck(directory, flags)));
  const diff = root
    .command('diff')
    .description('show what Argo CD will do when this change is merged')
    .requiredOption('--base <ref>', 'compare with the merge base with this branch or commit; required')
    .option('--app <name>', 'only this Application')
    .addOption(format('text', 'json', 'markdown'))
    .action(async (directory, flags) => done(await runDiff(directory, flags)));
  const preview = root
    .command('preview')
    .description('show what every ignore rule hides')
    .option('--app <name>', 'only this Application')
    .option('--resource <file>', 'take the objects from a file, or - for standard input, instead of rendering them')
    .option('--argocd-cm <file>', "use this argocd-cm instead of the repository's")
    .option('--updates', 'show ignoreResourceUpdates instead of ignoreDifferences')
    .addOption(format('text', 'json', 'markdown'))
    .action(async (directory, flags) => done(await runPreview(directory, flags)));
  const apps = root
    .command('apps')
    .description('list every Application, generated ones too')
    .addOption(format('text', 'json', 'yaml'))
    .action(async (directory, flags) => done(await runApps(directory, flags)));
  const manifests = root
    .command('manifests')
    .description('print the resources of every Application, as Argo CD renders them')
    .option('--app <name>', 'only this Application')
    .addOption(format('yaml', 'json'))
    .action(async (directory, flags) => done(await runManifests(directory, flags)));
  for (const command of [check, diff, preview, apps, manifests]) withRepositoryOptions(command);

  root
    .command('drift')
    .description('explain why an object is OutOfSync, and write the narrowest ignore rule for it')
    .argument('<live>', 'a file or a folder with the objects as the cluster has them')
    .argument('<target>', 'the same objects as a sync would leave them')
    .option('--app <name>', 'find the lines that set the fields, in this Application')
    .option('--dir <dir>', 'with --app, the repository or a folder in it, instead of the current one')
    .addOption(format('text', 'json'))
    .showHelpAfterError(`To have Argo CD give it both, run: ${driftCommand}`)
    .action(async (live, target, flags) => done(await runDrift(live, target, flags)));
  root
    .command('explain')
    .description("print a rule's page, or list the rules")
    .argument('[rule]', 'a rule id, such as hpa-replicas')
    .action((rule) => runExplain(rule));
  return root;
}

function withRepositoryOptions(command: Command): void {
  command
    .argument('[dir]', 'the repository, or a folder in it', '.')
    .option('--config <file>', 'the settings file, instead of .argo-lookout.yaml')
    .option('--repo-url <url>', 'a URL that means this repository; may be repeated', (url, urls: string[] = []) => [
      ...urls,
      url,
    ])
    .option('--remote', 'fetch remote charts, bases and repositories')
    .option('--cache-dir <dir>', 'where renders and downloads are kept between runs')
    .option('--no-cache', 'keep nothing between runs');
}
