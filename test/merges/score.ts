import { execFileSync } from 'node:child_process';
import { checkFolder } from '../support/check.ts';
import { initRepository, scratch, writeTree } from '../support/tree.ts';

/** Checks a recorded merge. One Git process makes its base, since there are hundreds. */
export function checkMerge({ repoUrl, files, change }) {
  const folder = scratch();
  initRepository(folder);
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const blobs = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
  const input = `commit refs/heads/base\nmark :1\ncommitter test <test@example.com> 0 +0000\n${data('base')}${blobs.join('')}\nget-mark :1\n`;
  const args = ['-c', 'fastimport.unpackLimit=0', 'fast-import', '--quiet'];
  const base = execFileSync('git', args, { cwd: folder, input, encoding: 'utf8' }).trim();
  const head = Object.entries({ ...files, ...change }).filter(([, text]) => text !== null);
  return checkFolder(writeTree(Object.fromEntries(head), folder), { base, repoUrls: [repoUrl] });
}

/**
 * Where a check departs from what Argo CD did. A merge that was played in two orders has two runs: the check must be
 * right about one of them, and must report a loss that happened in either.
 */
export function disagreements({ runs, stillInGit }, { findings, changes }) {
  const missed = runs.flatMap((run) => (findings.some(isNew('data-loss')) ? [] : lostIn(run)));
  const byRun = runs.map((run) => [...wrongFindings(run, findings), ...wrongActions(run, changes.diff, stillInGit)]);
  const wrong = byRun.some((each) => each.length === 0) ? [] : byRun.flat();
  return [...new Set([...missed.map((key) => `missed loss: ${key}`), ...wrong])];
}

const isNew = (rule) => (finding) => finding.new && finding.rule === rule;
const hasFailed = ({ failed }) => Object.keys(failed).length > 0;
const lostIn = ({ deleted, recreated }) =>
  [...deleted, ...recreated].filter((key) => /^(PersistentVolumeClaim|Namespace)\//.test(key));

function* wrongFindings(run, findings) {
  const errors = findings.filter((finding) => finding.new && finding.severity === 'error');
  if (run.shared && !findings.some(({ rule }) => rule === 'shared-resource')) yield 'missed sharing';
  if (!hasFailed(run)) {
    for (const error of errors) if (refutes(run, error)) yield `false error: ${error.rule}: ${error.message}`;
    return;
  }
  // The warnings of these two rules are the failures that depend on the cluster.
  const foresees = ({ rule, severity, new: isFresh }) =>
    severity === 'error'
      ? isFresh
      : isFresh && severity === 'warning' && ['immutable-change', 'project-violation'].includes(rule);
  if (!findings.some(foresees)) yield `missed failure: ${Object.values(run.failed)[0]}`;
}

/** When its Application started no sync, as after an edit of a hook alone, an error may yet be right about the next. */
function refutes(run, { rule, applications }) {
  if (rule === 'data-loss') return lostIn(run).length === 0;
  if (rule === 'shared-resource') return !run.shared;
  return run.synced.some((app) => applications.length === 0 || applications.some(({ name }) => name === app));
}

function* wrongActions(run, diff, stillInGit) {
  const resources = diff.applications.flatMap((application) => application.resources);
  const keyOf = ({ kind, namespace, name }) => [kind, namespace, name].filter(Boolean).join('/');
  const actionsOn = (key) => resources.filter((each) => keyOf(each) === key).map(({ action }) => action);
  for (const key of [...run.deleted, ...run.recreated]) {
    const said = actionsOn(key);
    // What stays in Git can be deleted as part of applying it: under Force, as a hook, or as a binding with a new role.
    if (!said.includes('delete') && (!stillInGit.includes(key) || said.includes('leave')))
      yield `missed deletion: ${key}`;
  }
  for (const key of [...run.left, ...run.kept]) {
    const said = actionsOn(key);
    if (said.includes('delete')) {
      // A sync that fails may stop before it prunes, and a deletion can be foreseen for a sync that has not run.
      const isForLater = resources.every((each) => keyOf(each) !== key || each.removal?.when !== 'merge');
      if (!hasFailed(run) && !(isForLater && run.synced.length === 0)) yield `false deletion: ${key}`;
    } else if (run.left.includes(key) && !said.includes('leave')) yield `missed leave: ${key}`;
  }
}
