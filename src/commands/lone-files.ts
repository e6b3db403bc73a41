import type { Checked } from '../affected/index.ts';
import { counterparts } from '../diff/counterparts.ts';
import { loneFilesOf } from '../diff/lone-files.ts';
import type { Counterparts } from '../diff/model.ts';
import { compareFindings } from '../findings/compare/new-and-resolved.ts';
import { checkedAlone, type Finding } from '../findings/finding.ts';
import { bySeverity } from '../findings/merge.ts';
import type { Rule } from '../findings/rule.ts';
import { allUnits } from '../findings/units.ts';
import type { Application } from '../fleet/model.ts';
import { limits } from '../limits.ts';
import { shortHash } from '../text.ts';
import { stringAt } from '../yaml/value.ts';
import { compareUnits } from './compare.ts';
import type { BaseLoader } from './load.ts';

/**
 * Checks by themselves the edited manifests that no Application's render holds. Only what the change breaks is
 * reported, and as a warning at most, since nothing proves that they are deployed.
 */
export async function withLoneFiles(
  checked: Checked,
  pairs: Counterparts,
  loader: BaseLoader,
  rules: readonly Rule[],
): Promise<Checked> {
  const files = loneFilesOf(pairs);
  if (files.length === 0) return checked;
  const { before, after } = await loader.loadLone(files);
  if (after.roots.length === 0) return checked;
  const chosen = rules.filter(({ judgesLoneFiles }) => judgesLoneFiles);
  const units = { before: await allUnits(before), after: await allUnits(after) };
  const comparison = await compareUnits(chosen, await counterparts(before, after), units);
  const { findings } = compareFindings(comparison);
  // Nothing can have deployed what did not build before the change either.
  const stale = new Set(comparison.results.before.findings.filter(isFailure).flatMap(rootsOf));
  const isStale = (finding: Finding) => isFailure(finding) && rootsOf(finding).every((root) => stale.has(root));
  const isAt =
    ({ file, line }: Finding) =>
    (each: Finding) =>
      each.file === file && each.line === line;
  const isGap = ({ rule }: Finding) => rule === 'unchecked-source';
  const isTold = (finding: Finding) =>
    checked.findings
      .filter(isAt(finding))
      .some((each) => each.severity !== 'notice' && !isGap(each) && (!each.isLastResort || finding.isLastResort));
  const own = findings.filter(
    (each) => each.new && each.severity !== 'notice' && each.applications.length > 0 && !isTold(each) && !isStale(each),
  );
  return {
    ...checked,
    findings: bySeverity([
      ...checked.findings.filter((each) => !isGap(each) || each.severity === 'error' || !own.some(isAt(each))),
      ...own.map(withoutApplication),
    ]),
    notes: [...checked.notes, ...notesOn(units.after.applications)],
  };
}

function isFailure({ rule, severity }: Finding): boolean {
  return rule === 'render-error' && severity === 'error';
}

function rootsOf({ applications }: Finding): string[] {
  return applications.map(({ root }) => root);
}

function withoutApplication(finding: Finding): Finding {
  const { message, fingerprint, rule, file } = finding;
  return {
    ...finding,
    severity: 'warning',
    message: `${message} ${checkedAlone}`,
    applications: [],
    acceptedBy: [{ rule, path: file }],
    fingerprint: shortHash(`lone ${fingerprint}`),
  };
}

function notesOn(applications: readonly Application[]): string[] {
  const folders = (isRendered: boolean) =>
    [
      ...new Set(
        applications
          .filter(({ resources }) => resources.length > 0 === isRendered)
          .map(({ sources }) => stringAt(sources[0]?.value, 'path')),
      ),
    ].join(', ');
  const [rendered, others] = [folders(true), folders(false)];
  const isCut = applications.length >= limits.loneSources;
  return [
    rendered &&
      `No rendered Application has the edits in ${rendered}. They were checked by themselves, with nothing fetched.`,
    others && `No rendered Application has the edits in ${others}, and they could not be rendered by themselves.`,
    isCut ? `Only the first ${limits.loneSources} such folders are checked.` : '',
  ].filter(Boolean);
}
