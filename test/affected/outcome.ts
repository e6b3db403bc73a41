import { formatJson } from '../../src/report/json.ts';

/** What a run with `affected` must have in common with a full one. Old findings have a say in a fingerprint. */
export function outcomeOf(result) {
  const { findings, changes } = JSON.parse(formatJson(result));
  return {
    findings: findings.filter((finding) => finding.new !== false).map(({ fingerprint: _, ...finding }) => finding),
    diff: changes?.diff,
    unchecked: result.changes?.diff.unchecked,
    idleFiles: result.changes?.diff.idleFiles,
    fails: result.failing.length > 0,
  };
}

export function renderedBy({ fleet }) {
  return fleet.applications.flatMap(({ name, sources }) => (sources.some(({ skipped }) => skipped) ? [] : name)).sort();
}
