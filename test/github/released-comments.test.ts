import { expect, test } from 'vitest';
import { readMarker } from '../../src/github/marker.ts';
import { bot, fakeGitHub } from '../support/fake-github.ts';
import { useAction } from '../support/fake-github-runner.ts';
import { application, configMap } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import released from './released-comments.json' with { type: 'json' };
import { shop } from './shop.ts';

/** A change with three errors: a source that does not render, a set that does not expand, and a loose file that does not parse. */
const threeProblems = {
  'apps/cart.yaml': application('cart'),
  'cart/kustomization.yaml': { resources: ['settings.yaml', 'gone.yaml'] },
  'cart/settings.yaml': configMap('settings'),
  'apps/set.yaml': setOver([], { set: { generators: [{ matrix: { generators: [{ list: { elements: [] } }] } }] } }),
  'apps/torn.yaml': 'apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: [\n',
};

const action = useAction();
const inputs = { comment: false };

// The comments are those that each release's own bundle wrote on this change.
test.each(Object.entries(released))('the comments of %s are rewritten in place', async (_release, comments) => {
  const github = await fakeGitHub(shop);
  const commit_id = github.repository.push('feature', threeProblems);
  const threads = comments.map((comment) => github.addReviewComment(bot, { ...comment, commit_id }));
  github.addReviewComment('colleague', { in_reply_to_id: threads[0].id, body: 'Why?' });

  const { writes, annotations, report } = await action(github, { inputs });
  expect(writes).toEqual(threads.map(({ id }) => `PATCH /pulls/comments/${id}`));
  expect(annotations).toEqual([]);
  for (const [index, { path, body }] of threads.entries()) {
    const { rule, fingerprint } = report.findings.find(({ file }) => file === path);
    expect(comments[index].body).not.toContain(fingerprint);
    expect(readMarker(body).marker).toMatchObject({ rule, finding: fingerprint });
    expect(body).not.toContain('Resolved');
  }
  expect((await action(github, { inputs })).writes).toEqual([]);
});
