import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import which from 'which';
import { UsageError } from '../../src/config/options.ts';
import { serve } from '../render/servers.ts';
import { checkFolder } from '../support/check.ts';
import { bystander, claim, databases, pruningApp, sopsValues } from '../support/claims.ts';
import { configMap, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

/** Each fails the check in plain sight. `file` is where the tool has its ConfigMap. */
const harms = {
  'loses a claim': (tool) => databases[tool].loss,
  'unlists a claim': (tool) =>
    tool === 'kustomize' ? { 'db/kustomization.yaml': { resources: ['config.yaml'] } } : databases[tool].loss,
  'is invalid': (_tool, file) => ({ [file]: { ...configMap('db'), data: { a: ['b'] } } }),
  'does not render': (_tool, file) => ({ [file]: `${toYaml(configMap('db'))}oops: [\n` }),
  'is immutable': (_tool, file) => ({
    [file.replace('config', 'claim')]: { ...claim, spec: { ...claim.spec, accessModes: ['ReadWriteMany'] } },
  }),
};

/** The ways in which the Application comes to be applied, from a folder. */
const layouts = {
  loose: (app, folder) => ({ [`${folder}/db.yaml`]: app }),
  parent: (app, folder) => ({
    [`${folder}/root.yaml`]: pruningApp('root', { path: `${folder}/in` }),
    [`${folder}/in/db.yaml`]: app,
  }),
  kustomization: (app, folder) => ({
    [`${folder}/kustomization.yaml`]: { resources: ['db.yaml'], labels: [{ pairs: { team: 'a' } }] },
    [`${folder}/db.yaml`]: app,
  }),
  chart: (app, folder) => ({
    [`${folder}/Chart.yaml`]: { apiVersion: 'v2', name: 'argo', version: '1.0.0' },
    [`${folder}/values.yaml`]: { path: 'db' },
    [`${folder}/templates/db.yaml`]: toYaml(app).replace('path: db', 'path: {{ .Values.path }}'),
  }),
  set: ({ metadata, spec }, folder) => ({
    [`${folder}/db.yaml`]: setOf(metadata, {
      generators: [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }],
      template: { metadata: { name: 'db-{{name}}' }, spec },
    }),
  }),
};

const own = (settings) => ({ change: { '.argo-lookout.yaml': settings } });
const everyRule = (level) =>
  Object.fromEntries(
    ['data-loss', 'invalid-resource', 'invalid-manifest', 'render-error', 'immutable-change', 'unchecked-source'].map(
      (id) => [id, level],
    ),
  );

/** What each adds to the source, the base, the change and the run. */
const hidings = {
  'no tools': { path: true },
  'a plugin': { source: { plugin: { name: 'vault' } } },
  'another revision': { source: { targetRevision: 'production' } },
  'another URL': { source: { repoURL: 'https://git.example.com/former/gitops.git' } },
  'a download that is off': { remotePart: true },
  'a download that fails': { remotePart: true, options: { remote: true } },
  'no base': { dropsBase: true },
  'faulty settings on the base': { base: { '.argo-lookout.yaml': { rulez: {} } }, ...own({}) },
  'faulty settings, mended and loosened': {
    base: { '.argo-lookout.yaml': { rulez: {} } },
    ...own({ rules: everyRule('off') }),
  },
  'a legacy folder': { folder: 'legacy' },
  'an examples folder': { folder: 'examples' },
  'an archive': { folder: 'clusters/archived' },
  'a SOPS file': { helm: { valueFiles: ['secrets.yaml'] }, base: { 'db/secrets.yaml': sopsValues('a') } },
  'a secret store': { helm: { valueFiles: ['secrets://vault://db'] } },
  'a git-crypt file': { helm: { valueFiles: ['private.yaml'] }, base: { 'db/private.yaml': '\0GITCRYPT\0abc' } },
  'rules that are off': own({ rules: everyRule('off') }),
  'rules that are lowered': own({ rules: everyRule('notice') }),
  'an exclude of the Application': own({ exclude: ['argo'] }),
  'an exclude of its source': own({ exclude: ['db/**'] }),
  'other roots': own({ roots: ['apps'] }),
  'no clusters': own({ clusters: [] }),
  'suppressions that name nothing': own({
    suppress: Object.keys(everyRule()).map((rule) => ({ rule, application: '*', reason: 'none' })),
  }),
};

const remotePartsAt = (down) => ({
  helm: {
    'db/Chart.yaml': {
      apiVersion: 'v2',
      name: 'db',
      version: '1.0.0',
      dependencies: [{ name: 'lib', version: '1.0.0', repository: down }],
    },
  },
  kustomize: {
    'db/kustomization.yaml': { resources: ['claim.yaml', 'config.yaml'], components: [`${down}/team/parts.git//a`] },
  },
});

async function verdictOf({ tool, layout, harm, affected }, hiding) {
  const { folder = 'argo', source, helm, base, change, remotePart, path, dropsBase, options } = hiding;
  const server = await serve((_request, response) => response.writeHead(503).end());
  const app = pruningApp('db', {
    repoURL,
    ...source,
    ...(tool === 'helm' && !source?.plugin && { helm: { releaseName: 'db', ...helm } }),
  });
  const parts = { ...bystander, ...databases[tool].files, ...(remotePart && remotePartsAt(server.url)[tool]) };
  const top = scratch();
  const commitId = commit(top, {
    ...parts,
    ...layouts[layout](app, folder),
    ...(tool === 'helm' || !helm ? base : {}),
  });
  const edit = harms[harm](tool, tool === 'helm' ? 'db/templates/config.yaml' : 'db/config.yaml');
  const kept = remotePart &&
    edit['db/kustomization.yaml'] && {
      'db/kustomization.yaml': { ...parts['db/kustomization.yaml'], resources: ['config.yaml'] },
    };
  writeTree({ ...edit, ...kept, ...change }, top);
  if (path) {
    const bin = scratch();
    symlinkSync(which.sync('git'), join(bin, 'git'));
    vi.stubEnv('PATH', bin);
  }
  try {
    const run = { base: dropsBase ? '1'.repeat(40) : commitId, affected, ...options };
    const { findings } = await checkFolder(top, run);
    return findings.find((finding) => finding.new)?.severity ?? 'pass';
  } catch (error) {
    if (error instanceof UsageError) return 'refused';
    throw error;
  } finally {
    vi.unstubAllEnvs();
  }
}

const changes = fc.record({
  tool: fc.constantFrom(...Object.keys(databases)),
  layout: fc.constantFrom(...Object.keys(layouts)),
  harm: fc.constantFrom(...Object.keys(harms)),
  affected: fc.boolean(),
});
const numRuns = Number(process.env.RUNS ?? 3);

testWithTools(
  'each of these changes fails in plain sight',
  () =>
    fc.assert(
      fc.asyncProperty(changes, async (change) => void expect(await verdictOf(change, {})).toBe('error')),
      { seed: 18, numRuns: 3 * numRuns, endOnFailure: true },
    ),
  600_000,
);

testWithTools.for(Object.keys(hidings).map((name, index) => [name, index]))(
  'a change that fails is never a plain pass behind %s',
  { timeout: 600_000 },
  ([name, index]) => {
    const bearing = changes.map((change) => (hidings[name].helm ? { ...change, tool: 'helm' } : change));
    const property = fc.asyncProperty(bearing, async (change) => {
      expect(['error', 'warning', 'refused']).toContain(await verdictOf(change, hidings[name]));
    });
    return fc.assert(property, { seed: 18 + index, numRuns, endOnFailure: true });
  },
);
