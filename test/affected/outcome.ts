import { rendersOf } from '../../src/cluster/load.ts';
import { formatJson } from '../../src/report/json.ts';

/** What a run with `affected` must have in common with a full one. Old findings have a say in a fingerprint. */
export function outcomeOf(result) {
  const { findings, changes } = JSON.parse(formatJson(result));
  return {
    findings: findings.filter((finding) => finding.new !== false).map(({ fingerprint: _, ...finding }) => finding),
    diff: changes?.diff,
    resolved: result.changes?.resolved.map(({ rule, file, line }) => `${rule} ${file}:${line}`),
    ignoreRules: result.changes?.rules,
    unchecked: result.changes?.diff.unchecked,
    idleFiles: result.changes?.diff.idleFiles,
    fails: result.failing.length > 0,
  };
}

export function renderedBy({ fleet }) {
  return fleet.applications.flatMap((each) => (rendersOf(fleet).hasRun(each) ? each.name : [])).sort();
}
