import { describe, expect, test } from 'vitest';
import { diff } from '../../src/commands/diff.ts';
import { formatDiff } from '../../src/report/diff.ts';
import { formatMarkdown, hasNews } from '../../src/report/markdown.ts';
import { formatText } from '../../src/report/text.ts';
import { checkChange } from '../support/check.ts';
import { application, configMap, deployment, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { cacheOfFile } from '../support/reuse.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const pruning = { syncPolicy: { automated: { prune: true } } };
const edited = (value, from, to) => [value].flat().map(toYaml).join('---\n').replaceAll(from, to);
const claim = {
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data' },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
};

/** Deploys the folder of the service to each cluster. */
function fleetOf(services, clusters) {
  const list = (key, values) => ({ list: { elements: values.map((value) => ({ [key]: value })) } });
  const { spec } = application('', {
    source: { repoURL, path: '{{.service}}' },
    destination: { name: '{{.cluster}}', namespace: 'shop' },
    ...pruning,
  });
  const generators = [{ matrix: { generators: [list('service', services), list('cluster', clusters)] } }];
  const template = { metadata: { name: '{{.service}}-{{.cluster}}' }, spec };
  return setOf({ name: 'shop', namespace: 'argocd' }, { goTemplate: true, generators, template });
}

/** From the section's title to the small print. */
const mergePart = (result) => /What this merge does\n\n(.*?)\n\n<(sub|details)>/s.exec(formatMarkdown(result))[1];
const totalsLine = (result) => formatMarkdown(result).split('\n')[2];

test('an image bump in a shared folder is one row and one line, whatever the sync policy and namespace', async () => {
  const manual = application('web', { destination: { name: 'lab', namespace: 'try' } });
  const before = { 'apps.yaml': [fleetOf(['web'], [...'abcde']), manual], 'web/web.yaml': deployment('web') };
  const result = await checkChange(before, { 'web/web.yaml': edited(deployment('web'), '1.25', '1.26') });
  expect(totalsLine(result)).toBe('`nginx` `1.25` → `1.26` on 6 clusters: 6 resources updated.');
  expect(mergePart(result).split('\n')).toEqual([
    '| Applications | Sync | Updated |',
    '| :-- | :-- | :-- |',
    '| `web`, `web-a` and 4 more | 5 automated, 1 manual | 1 each, pods restart |',
    '',
    '- Deployment `web`, in 6 Applications (pods restart)<br>`containers[app].image`: `nginx:1.25` → `nginx:1.26`',
  ]);
  expect(formatText(result, { colour: false }).match(/nginx:1.25 → nginx:1.26/g)).toHaveLength(1);
  expect(hasNews(result)).toBe(true);
});

test('labels, checksums and hashed names are counted, and the real change stands alone', async () => {
  const render = (version, level, hash) => {
    const labels = { 'helm.sh/chart': `web-${version}` };
    const web = deployment('web', {}, { labels });
    web.spec.template.metadata = { ...web.spec.template.metadata, annotations: { 'checksum/config': hash } };
    web.spec.template.spec.volumes = [{ name: 'config', configMap: { name: `web-${hash}` } }];
    const others = [...'abcdefgh'].map((name) => configMap(name, {}, { labels }));
    return { 'web/all.yaml': [web, configMap(`web-${hash}`, { level }), ...others] };
  };
  const before = { 'apps/web.yaml': application('web', pruning), ...render('1.0.0', 'info', 'bbbbb22222') };
  const result = await checkChange(before, render('1.1.0', 'debug', 'ccccc44444'));
  expect(mergePart(result).match(/^- .*/gm)).toEqual([
    '- ConfigMap `shop/web-ccccc44444`, in `web`<br>`data.level`: `info` → `debug`',
    '- Chart and version labels on 9 resources: `web-1.0.0` → `web-1.1.0`',
    '- Checksum annotations on 1 resource; pods restart in 1 workload',
    '- Hash-suffixed names in 2 resources; pods restart in 1 workload',
  ]);
});

test('an annotation that only looks like a hash is a real change', async () => {
  const render = (role) => {
    const web = deployment('web');
    const annotations = { 'vault.hashicorp.com/role': role, 'config-hash': role };
    web.spec.template.metadata = { ...web.spec.template.metadata, annotations };
    return { 'web/web.yaml': web };
  };
  const result = await checkChange({ 'apps/web.yaml': application('web'), ...render('reader') }, render('admin'));
  const { edits, noise } = result.outline.merge;
  expect(edits.flatMap(({ fields }) => fields.map(({ path }) => path))).toEqual([
    'spec.template.metadata.annotations.vault.hashicorp.com/role',
  ]);
  expect(noise.map(({ type }) => type)).toEqual(['checksum']);
});

test('a deletion comes first, and is told from what stays behind', async () => {
  const before = {
    'apps.yaml': [
      application('a', pruning),
      application('db', pruning),
      application('kept', { syncPolicy: { automated: {} } }),
    ],
    'a/a.yaml': deployment('a'),
    'db/db.yaml': [configMap('db'), configMap('old'), claim],
    'kept/kept.yaml': [configMap('kept'), configMap('gone')],
  };
  const after = {
    'a/a.yaml': [deployment('a', { replicas: 2 }), configMap('new')],
    'db/db.yaml': configMap('db'),
    'kept/kept.yaml': configMap('kept'),
  };
  const result = await checkChange(before, after, []);
  expect(totalsLine(result)).toContain(': **2 resources deleted**, 1 left behind, 1 updated, 1 created.');
  expect(mergePart(result).split('\n').filter(Boolean).slice(2)).toEqual([
    '| `db` | automated | 🗑️ **2** |  |  |  |',
    '| `kept` | automated |  | 1 |  |  |',
    '| `a` | automated |  |  | 1 | 1 |',
    '- 🗑️ **Deleted on merge**, by pruning: PersistentVolumeClaim `shop/data` and ConfigMap `shop/old`, in `db`',
    '- **Left in the cluster**, since pruning is off: ConfigMap `shop/gone`, in `kept`',
    '- Deployment `shop/a`, in `a`<br>`spec.replicas`: set to `2`',
    '- **Created:** ConfigMap `shop/new`, in `a`',
  ]);
});

test('the difference between two long values stays in sight', async () => {
  const at = (end) => ({ 'web/all.yaml': configMap('web', { list: `${'x'.repeat(400)}${end}` }) });
  const result = await checkChange({ 'apps.yaml': application('web'), ...at('old') }, at('new'), []);
  expect(mergePart(result)).toMatch(/- data.list: …x{40}old\n {2}\+ data.list: …x{40}new\n/);
});

test('a deletion that may not happen is not promised', async () => {
  const before = { 'apps.yaml': [application('a', pruning), application('b', pruning)], 'b/b.yaml': configMap('both') };
  const result = await checkChange(
    { ...before, 'a/a.yaml': [configMap('a'), configMap('both')] },
    { 'a/a.yaml': configMap('a') },
    [],
  );
  expect(mergePart(result)).toContain('**May be deleted and recreated on merge**');
});

test('what Force deletes and makes anew is told as that', async () => {
  const annotations = { 'argocd.argoproj.io/sync-options': 'Force=true,Replace=true' };
  const at = (level) => ({ 'web/all.yaml': configMap('web', { level }, { annotations }) });
  const result = await checkChange({ 'apps.yaml': application('web', pruning), ...at('info') }, at('debug'), []);
  expect(mergePart(result)).toContain('**Deleted and recreated**, by the sync option Force: ConfigMap `shop/web`');
});

test("an unfetched chart's next version is said at the top, and shown once though a parent deploys it", async () => {
  const at = (targetRevision) => ({ 'root/a.yaml': application('a', { source: { ...remoteChart, targetRevision } }) });
  const result = await checkChange({ 'root.yaml': application('root'), ...at('1.0.0') }, at('1.1.0'));
  expect(formatMarkdown(result)).toMatch(/^### ⚠️/);
  expect(totalsLine(result)).toBe('`web` `1.0.0` → `1.1.0` on `in-cluster`.');
  expect(formatMarkdown(result)).toMatch(
    /Not checked:\*\* `a`, which this change edits. .* not in this repository. Pass `--remote`/,
  );
  expect(mergePart(result).match(/`1.0.0` → `1.1.0`/g)).toHaveLength(1);
  expect(hasNews(result)).toBe(true);
});

test('a change that alters nothing deployed is no news', async () => {
  const before = { 'apps/web.yaml': application('web'), 'web/web.yaml': deployment('web') };
  const result = await checkChange(before, { 'web/web.yaml': `# The shop.\n${toYaml(deployment('web'))}` });
  expect(hasNews(result)).toBe(false);
  expect(totalsLine(result)).toBe('No Application changes.');
  expect(formatMarkdown(result)).toContain('Edited with no effect on what is deployed: `web/web.yaml`');
});

test('a new Application is named in one place, and a stand-in is not said to be new', async () => {
  const before = { 'apps.yaml': fleetOf(['web'], ['a']), 'web/web.yaml': configMap('web') };
  const everywhere = fleetOf([], []);
  everywhere.metadata.name = 'everywhere';
  everywhere.spec.generators = [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }];
  everywhere.spec.template = { metadata: { name: 'web-{{.name}}' }, spec: application('web').spec };
  const result = await checkChange(before, { 'apps.yaml': [fleetOf(['web'], ['a', 'b']), everywhere] }, []);
  expect(totalsLine(result)).toBe('`web-b` is added on `b`: 1 resource created.');
  expect(formatMarkdown(result)).toContain(
    '**Not checked:** ApplicationSet `everywhere`, which this change edits. Git does not list the clusters',
  );
  expect(formatMarkdown(result).match(/^.*(\*\*new|adds).*/gm)).toEqual([
    '| `web-b`<br>**new** on `b`, from ApplicationSet `shop` | automated | 1 |',
  ]);
});

test('a change to 1,440 Applications fits a comment, with the deletion on its first screen', async () => {
  const names = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}${index}`);
  const services = names('s', 60);
  const files = (render) => Object.fromEntries(services.map((name) => [`${name}/all.yaml`, render(name)]));
  const before = files((name) => [deployment(name), configMap(name)]);
  const settings = (name) => Object.fromEntries(names(`${name}-key-`, 40).map((key) => [key, key.repeat(6)]));
  const after = files((name) =>
    edited([deployment(name), configMap(name, settings(name))], /nginx:1.25|1\.31/g, (old) =>
      old === '1.31' ? '1.32' : `${name}:2`,
    ),
  );
  const fleet = { 'apps.yaml': fleetOf(services, names('c', 24)), 's59/claim.yaml': claim };
  const result = await checkChange({ ...fleet, ...before }, { ...after, 's59/claim.yaml': null }, []);
  const comment = formatMarkdown(result, { maxBytes: 65_000, rest: 'https://example.com/run' });
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(65_000);
  expect(comment.split('\n').filter(Boolean).slice(1, 10)).toEqual([
    '1,440 Applications change on 24 clusters: **24 resources deleted**, 2,880 updated. New versions: `envoy` `1.31` → `1.32` on 24 clusters.',
    '#### What this merge does',
    '| Applications | Sync | Deleted | Updated |',
    '| :-- | :-- | :-- | :-- |',
    '| `s59-c0`, `s59-c1` and 22 more | automated | 🗑️ **1 each** | 2 each, pods restart |',
    '| `s0-c0`, `s0-c1` and 1,414 more | automated |  | 2 each, pods restart |',
    '- 🗑️ **Deleted on merge**, by pruning: PersistentVolumeClaim `shop/data`, in 24 Applications',
    expect.stringMatching(/in 1,440 Applications.*`envoy:1.31` → `envoy:1.32`$/),
    expect.stringMatching(/in 1,440 Applications.*`containers\[app\].image`$/),
  ]);
  expect(comment).toMatch(/Left out for length: \d+ changes. See \[the full report\]/);
  const summary = formatMarkdown(result, { maxBytes: 1024 * 1024 });
  expect(summary).not.toContain('Left out for length');
  for (const text of ['s59-key-39', '`s58-c23`', 's59:2']) expect(summary).toContain(text);
}, 60_000);

describe('the diff command', () => {
  const secret = (password) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db' },
    stringData: { password },
  });
  const before = {
    'apps.yaml': ['web', 'db', 'broken'].map((name) => application(name, pruning)),
    'web/web.yaml': deployment('web'),
    'db/db.yaml': secret('old-marker'),
  };
  function change(after) {
    const directory = scratch();
    const base = commit(directory, before);
    writeTree(after, directory);
    return (app) => diff({ directory, base, app, repoUrls: [repoURL], cache: cacheOfFile() });
  }

  test('names the key of a Secret and not its value, and lets an old fault elsewhere be', async () => {
    const result = await change({ 'db/db.yaml': secret('new-marker') })();
    expect(result.errors).toEqual([]);
    for (const format of ['text', 'json', 'markdown']) {
      expect(formatDiff(result, format, false)).toContain('stringData.password');
      expect(formatDiff(result, format, false)).not.toContain('marker');
    }
  });

  test('gives what Argo CD would refuse, whatever the settings say, and --app narrows it', async () => {
    const run = change({
      'web/web.yaml': edited(deployment('web'), 'app: web', 'app: shop'),
      'db/db.yaml': secret('other'),
      '.argo-lookout.yaml': { rules: { 'immutable-change': 'off' } },
    });
    const told = async (app) => {
      const { diff, errors } = await run(app);
      return [...diff.applications.map(({ name }) => name), ...errors.map(({ rule }) => rule)];
    };
    expect(await told()).toEqual(['db', 'web', 'immutable-change']);
    expect(await told('db')).toEqual(['db']);
    expect(await told('broken')).toEqual(['render-error']);
    await expect(run('brokem')).rejects.toThrow('Did you mean broken?');
  });

  test('a source that fails on the head is an error, and no deletion', async () => {
    const { applications, errors } = JSON.parse(
      formatDiff(await change({ 'web/web.yaml': `${toYaml(deployment('web'))}a: [` })(), 'json', false),
    );
    expect(applications).toMatchObject([{ name: 'web', complete: false, resources: [] }]);
    expect(errors).toMatchObject([{ file: 'web/web.yaml' }]);
  });
});
