const exactVersion = /^=?v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const commitOrDigest = /^(sha256:)?[\da-f]{7,64}$/;
/** Git cannot tell a tag from a branch offline. A name that ends in a full version is taken for a tag. */
const versionTag = /^refs\/tags\/|^v\d+\.\d+$|^[\w./@-]*\d\.\d+\.\d[\w.+-]*$/;

/** Whether a `targetRevision` names the same content for good. */
export function isPinned(revision: string, isChart: boolean): boolean {
  if (revision.length > 255) return false;
  return exactVersion.test(revision) || isCommit(revision) || (!isChart && versionTag.test(revision));
}

export function isCommit(revision: string): boolean {
  return commitOrDigest.test(revision);
}
