export { applyRules, applyStep, type Hidden, hiding, type Outcome, ruleMatches, type Target } from './apply.ts';
export { frozenList } from './frozen.ts';
export { jqCompileError } from './jq.ts';
export { editLines, previewLines, shortened } from './lines.ts';
export { startsWith, without } from './paths.ts';
export { formatPointer, pointerKeys } from './pointer.ts';
export { isSecret, masked } from './secrets.ts';
export { selectFields } from './select.ts';
export { bareSpecimensFor, specimensFor } from './specimens.ts';
