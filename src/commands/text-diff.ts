/** A heading of `argocd app diff`, or the start of a hunk in either format of diff(1). */
const diffLine = /^(===== .* =====|@@ -\d|\d+(,\d+)?[acd]\d+(,\d+)?\r?$)/m;

/** For text that was given in place of manifests, and is none. */
export function isTextDiff(text: string): boolean {
  return diffLine.test(text);
}
