import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { basicHeader, fakeGitHub, tokens } from '../support/fake-github.ts';
import { useAction } from '../support/fake-github-runner.ts';
import { deployment } from '../support/manifests.ts';
import { commit, git, toYaml } from '../support/tree.ts';
import { filesOf, pinned, service, shop, under } from './shop.ts';

const action = useAction();
const quiet = { comment: false, review: false };
const onlyWebIsNew = ['legacy/deployment.yaml (old)', 'web/deployment.yaml'];
const allCount = ['legacy/deployment.yaml', 'web/deployment.yaml'];

async function pullRequest(options = {}) {
  const github = await fakeGitHub(shop, options);
  github.repository.push('feature', pinned('web'));
  github.repository.push('feature', { 'README.md': 'The shop.\n' });
  github.repository.push('main', { 'NOTES.md': 'Later.\n' });
  return github;
}

function stateOf(folder) {
  const files = ['index', 'HEAD', 'config', 'FETCH_HEAD'].map((name) =>
    readFileSync(join(folder, '.git', name), 'hex'),
  );
  const status = git(folder, '--no-optional-locks', 'status', '--porcelain', '--ignored');
  return [...files, status, git(folder, 'for-each-ref'), git(folder, 'rev-parse', '--is-shallow-repository')];
}

describe('finds the base and leaves the checkout as it was', () => {
  test.each([
    ['pull_request', {}],
    ['pull_request', { persist: false }],
    ['pull_request', { token: 'test-expired-token' }],
    ['pull_request', { depth: 2 }],
    ['pull_request', { filter: 'blob:none', persist: false }],
    ['pull_request', { filter: 'blob:none', persist: false, depth: 0 }],
    ['pull_request', { filter: 'tree:0', persist: false, depth: 0, ref: 'feature' }],
    ['pull_request', { ref: 'feature' }],
    ['pull_request', { ref: 'feature', persist: false }],
    ['pull_request', { ref: 'feature', depth: 0 }],
    ['pull_request_target', { ref: 'feature', persist: false }],
    ['merge_group', {}],
    ['merge_group', { persist: false }],
  ])('%s %j', async (event, checkout) => {
    const github = await pullRequest();
    let state;
    const before = (folder) => {
      state = stateOf(folder);
    };
    const run = await action(github, { event, checkout, inputs: quiet, before });
    expect(run.messages).toEqual([]);
    expect(filesOf(run)).toEqual(onlyWebIsNew);
    expect(run).toMatchObject({ code: 1, outputs: { errors: '1' }, requests: [] });
    expect(run.annotations.map(({ file }) => file)).toEqual(['web/deployment.yaml']);
    // Only a history that the search for the merge base has completed may stop being shallow.
    const compared = checkout.ref && checkout.depth !== 0 ? -1 : undefined;
    expect(stateOf(run.folder).slice(0, compared)).toEqual(state.slice(0, compared));
    expect(() => git(run.folder, 'fsck', '--connectivity-only')).not.toThrow();
  });
});

test("maps lines to the head in a partial clone, which lacks the head's files too", async () => {
  const github = await pullRequest();
  github.repository.push('main', { 'web/deployment.yaml': `# A note.\n${toYaml(deployment('web'))}` });
  const run = await action(github, { inputs: quiet, checkout: { filter: 'blob:none', depth: 2, persist: false } });
  expect(run.report.findings.find((finding) => finding.new).line).toBe(7);
  expect(run).toMatchObject({ messages: [], annotations: [{ file: 'web/deployment.yaml', line: '6' }] });
});

test('passes a change that adds nothing to the old findings', async () => {
  const github = await fakeGitHub(shop);
  github.repository.push('feature', { 'README.md': 'The shop.\n' });
  const run = await action(github);
  expect(run).toMatchObject({ code: 0, annotations: [], messages: [], writes: [], outputs: { errors: '0' } });
  expect(run.summary).toContain('legacy/deployment.yaml');
});

test.each([undefined, 'feature'])(
  "does not blame a change for the base branch's later commits (ref %s)",
  async (ref) => {
    const github = await fakeGitHub({ ...shop, ...service('cart') });
    const stale = github.repository.id('main');
    github.repository.push('feature', { 'README.md': 'The shop.\n' });
    github.repository.push('main', pinned('cart'));
    github.repository.updateBranch();
    const editPayload = (payload) => Object.assign(payload.pull_request.base, { sha: stale });
    const run = await action(github, { checkout: { ref }, inputs: quiet, editPayload });
    expect(filesOf(run)).toEqual(['cart/deployment.yaml (old)', 'legacy/deployment.yaml (old)']);
  },
);

test('compares a head with where it left the base branch, however long ago', async () => {
  const github = await pullRequest();
  for (let count = 0; count < 20; count++) github.repository.push('main');
  github.repository.push('main', service('legacy'));
  expect(filesOf(await action(github, { checkout: { ref: 'feature' }, inputs: quiet }))).toEqual(onlyWebIsNew);
});

test('accepts a commit that an earlier step made on top of the head', async () => {
  const before = (folder) => commit(folder, { 'generated.txt': 'x' });
  const run = await action(await pullRequest(), { checkout: { ref: 'feature' }, inputs: quiet, before });
  expect(filesOf(run)).toEqual(onlyWebIsNew);
});

test('counts everything on other events, and writes to no pull request', async () => {
  const run = await action(await pullRequest(), { event: 'push' });
  expect(filesOf(run)).toEqual(allCount);
  expect(run).toMatchObject({ code: 1, requests: [], messages: [], outputs: { errors: '2' } });
});

test('counts everything when only-new is false', async () => {
  const github = await fakeGitHub(shop);
  github.repository.push('feature', service('cart'));
  const run = await action(github, { inputs: { ...quiet, 'only-new': false } });
  expect(run).toMatchObject({ code: 1, outputs: { errors: '1' }, annotations: [{ file: 'legacy/deployment.yaml' }] });
  expect(run.summary).toMatch(/What this merge does.*`cart`/s);
});

describe.each([
  [
    /could not be fetched/,
    /contents: read/,
    { checkout: { persist: false }, inputs: { 'github-token': 'test-wrong' } },
  ],
  [/no Git repository/, /Install Git/, { before: (folder) => rmSync(join(folder, '.git'), { recursive: true }) }],
  [/does not hold the commit/, /actions\/checkout/, { checkout: { ref: 'main' } }],
])('without a base: %s', (reason, remedy, options) => {
  const play = async (inputs) =>
    action(await pullRequest(), { ...options, inputs: { ...quiet, ...options.inputs, ...inputs } });

  test('the step fails, with the remedy', async () => {
    const run = await play({ 'fail-on': 'never' });
    expect(run).toMatchObject({ code: 2, messages: [expect.stringMatching(reason)] });
    expect(run.messages[0]).toMatch(remedy);
  });

  test('with only-new false everything counts, and the verdict says what was not checked', async () => {
    const run = await play({ 'only-new': false });
    expect(filesOf(run)).toEqual(options.checkout?.ref ? ['legacy/deployment.yaml'] : allCount);
    expect(run).toMatchObject({ code: 1, messages: [expect.stringMatching(reason)] });
    expect(run.summary.split('\n')[0]).toContain('deletions were not checked');
  });
});

test('refuses pull_request_target with the base checked out, even with fail-on never', async () => {
  const run = await action(await pullRequest(), { event: 'pull_request_target', inputs: { 'fail-on': 'never' } });
  expect(run).toMatchObject({ code: 2, writes: [], messages: [expect.stringContaining('would mean nothing')] });
});

test('shows the token to no origin but the GitHub server', async () => {
  const [github, mirror] = [await pullRequest(), await fakeGitHub({})];
  const before = (folder) => git(folder, 'remote', 'set-url', 'origin', `${mirror.url}/platform/gitops`);
  const run = await action(github, { checkout: { persist: false }, inputs: quiet, before });
  expect(filesOf(run)).toEqual(onlyWebIsNew);
  expect(mirror.gitRequests.length).toBeGreaterThan(0);
  expect(mirror.gitRequests.flat()).toEqual([]);
  expect(github.gitRequests.flat()).toContain(basicHeader(tokens.workflow));
});

test('checks a subfolder of a checkout in a subfolder, with paths as GitHub has them', async () => {
  const github = await fakeGitHub(under('deploy', shop));
  github.repository.push('feature', under('deploy', pinned('web')));
  const inputs = { path: './src/deploy/', 'sarif-file': 'out/lookout.sarif', review: false };
  const run = await action(github, { checkout: { path: 'src', persist: false }, inputs });
  expect(filesOf(run)).toEqual(onlyWebIsNew);
  expect(run.annotations).toMatchObject([{ file: 'deploy/web/deployment.yaml', line: '6' }]);
  expect(github.comments[0].body).toContain(`/blob/${github.repository.id('feature')}/deploy/web/deployment.yaml#L6`);
  const sarif = readFileSync(join(run.workspace, 'out/lookout.sarif'), 'utf8');
  expect(sarif).toContain('"uri": "deploy/web/deployment.yaml"');
  expect(sarif).not.toMatch(/"uri": "(?!deploy\/)/);
});
