export { holdsSecret, isSecret, masked } from '../kube/secrets.ts';
export { applyIgnoreRules, applyStep, type Hidden, hiding, type Outcome, ruleMatches, type Target } from './apply.ts';
export { frozenList } from './frozen.ts';
export { jqCompileError } from './jq.ts';
export { stringLiteral, withoutStrings } from './jq-dialect.ts';
export { editLines, previewLines, shortened } from './lines.ts';
export { without } from './paths.ts';
export { selectFields } from './select.ts';
export { bareSpecimensFor, specimensFor } from './specimens.ts';
