import type { Changes } from '../analysis/changes.ts';
import type { PrintableDiff, PrintableField } from '../diff/printable.ts';
import type { ApplicationRef, Finding, Unchecked } from '../findings/finding.ts';
import type { Fix } from '../findings/match.ts';
import type { Repo } from '../repo/repo.ts';
import { placeAt } from '../yaml/origin.ts';
import type { Result } from './result.ts';
import { inertJson } from './terminal.ts';

/** Every field is named here, so that the order is fixed and nothing internal slips into the public format. */
export function formatJson({ summary, findings, unchecked, notes, changes, repo }: Result): string {
  const { applications, sources, rendered, errors, warnings, notices, suppressed } = summary;
  return inertJson({
    version: 1,
    summary: { applications, sources, rendered, errors, warnings, notices, suppressed },
    findings: findings.map((finding) => ({ ...findingJson(finding), fix: finding.fix && fixJson(finding.fix, repo) })),
    unchecked: unchecked.map(uncheckedJson),
    notes,
    changes: changes && changesJson(changes),
  });
}

function findingJson(finding: Finding) {
  const { rule, severity, message, help, file, line, column } = finding;
  return {
    rule,
    severity,
    message,
    help,
    file,
    line,
    column,
    related: finding.related.map(({ file, line, label }) => ({ file, line, label })),
    applications: finding.applications.map(applicationJson),
    fingerprint: finding.fingerprint,
    new: finding.new,
    preview: finding.preview,
  };
}

export type PublicUnchecked = Pick<Unchecked, 'file' | 'line' | 'applications' | 'reason' | 'help'>;

export function uncheckedJson({ file, line, applications, reason, help }: PublicUnchecked) {
  return { file, line, applications: applications.map(applicationJson), reason, help };
}

function applicationJson({ name, root, assumed }: ApplicationRef) {
  return { name, root, assumed };
}

/** An edit ends just before `endLine` and `endColumn`. */
function fixJson({ description, edits }: Fix, repo: Repo) {
  return {
    description,
    edits: edits.map(({ file, start, end, text }) => {
      const [from, to] = [placeAt(repo.file(file), start), placeAt(repo.file(file), end)];
      return { file, line: from.line, column: from.column, endLine: to.line, endColumn: to.column, text };
    }),
  };
}

function changesJson({ base, resolved, rules, applications, loosened, diff }: Changes) {
  const onCluster = (ref: ApplicationRef & { cluster: string }) => ({ ...applicationJson(ref), cluster: ref.cluster });
  return {
    base,
    resolved: resolved.map(findingJson),
    rules: rules.map(({ change, owner, target, place, applications, hidden, visible, managers }) => ({
      change,
      owner,
      target,
      file: place?.file,
      line: place?.line,
      applications,
      hidden,
      visible,
      managers,
    })),
    applications: applications.map(({ set, place, added, removed }) => ({
      set,
      file: place?.file,
      line: place?.line,
      added: added.map(onCluster),
      removed: removed.map(onCluster),
    })),
    loosened: loosened.map(({ message, place }) => ({ message, file: place?.file, line: place?.line })),
    diff: diffJson(diff),
  };
}

export function diffJson({ applications }: PrintableDiff) {
  const fieldJson = ({ path, before, after, ignored }: PrintableField) => ({ path, before, after, ignored });
  return applications.map(({ cluster, action, sync, complete, fields, resources, ...reference }) => ({
    ...applicationJson(reference),
    cluster,
    action,
    sync,
    complete,
    fields: fields.map(fieldJson),
    resources: resources.map(({ apiVersion, kind, namespace, name, action, restarts, fields }) => ({
      apiVersion,
      kind,
      namespace,
      name,
      action,
      restarts,
      fields: fields.map(fieldJson),
    })),
  }));
}
