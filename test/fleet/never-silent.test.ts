import fc from 'fast-check';
import { expect } from 'vitest';
import { isWhole } from '../../src/fleet/model.ts';
import { checkFolder } from '../support/check.ts';
import { application, configMap, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const chart = (name) => ({ apiVersion: 'v2', name, version: '1.0.0' });

/** The files of one workload, and what its source says beside the path. */
const workloads = {
  directory: (name) => ({ files: { [`${name}/config.yaml`]: configMap(name) } }),
  kustomize: (name) => ({
    files: { [`${name}/kustomization.yaml`]: { resources: ['config.yaml'] }, [`${name}/config.yaml`]: configMap(name) },
  }),
  helm: (name) => ({
    files: {
      [`${name}/Chart.yaml`]: chart(name),
      [`${name}/prod.yaml`]: { size: 'large' },
      [`${name}/templates/config.yaml`]: toYaml(configMap(name, { size: '{{ required "size" .Values.size }}' })),
    },
    source: { helm: { valueFiles: ['prod.yaml'] } },
  }),
  remote: () => ({ files: {}, source: { ...remoteChart, path: undefined } }),
};

/** The ways in which Applications, given as files of a folder `argo`, come to be applied. */
const rootOf = (source = {}) => ({
  'root.yaml': application('root', { source: { repoURL, path: 'argo', ...source } }),
});
const inFolder = (folder, apps) => Object.fromEntries(apps.map((app) => [`${folder}/${app.metadata.name}.yaml`, app]));
const listing = (apps, ...more) => ({
  ...inFolder('argo', apps),
  'argo/kustomization.yaml': { resources: [...apps.map(({ metadata }) => `${metadata.name}.yaml`), ...more] },
});
const layouts = {
  loose: (apps) => inFolder('argo', apps),
  parent: (apps) => ({ ...rootOf(), ...inFolder('argo', apps) }),
  'pinned parent': (apps) => ({ ...rootOf({ targetRevision: 'v1' }), ...inFolder('argo', apps) }),
  kustomization: (apps) => listing(apps),
  'broken parent': (apps) => ({ ...rootOf(), ...listing(apps, 'gone.yaml') }),
  plugin: (apps) => ({ ...rootOf({ plugin: { name: 'vault' } }), ...listing(apps) }),
  chart: (apps) => ({ 'argo/Chart.yaml': chart('argo'), ...inFolder('argo/templates', apps) }),
  archive: (apps) => ({ ...inFolder('archive', apps), 'live.yaml': application('live', { source: remoteChart }) }),
  'stand-ins': (apps) =>
    inFolder(
      'argo',
      apps.map(({ metadata, spec }) =>
        setOf(metadata, {
          generators: [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }],
          template: { metadata: { name: `${metadata.name}-{{name}}` }, spec },
        }),
      ),
    ),
};

const breakages = {
  deleted: () => null,
  'not YAML': (text) => `${text}\n  oops: [\n`,
  'another name': (text) => text.replace(/config\.yaml|size:|path: /, '$&x'),
};

const fleets = fc.record({
  layout: fc.constantFrom(...Object.keys(layouts)),
  tools: fc.array(fc.constantFrom(...Object.keys(workloads)), { minLength: 2, maxLength: 3 }),
  revision: fc.constantFrom('HEAD', 'HEAD', 'production'),
  victim: fc.nat(),
  breakage: fc.constantFrom(...Object.keys(breakages)),
});

function filesOf({ layout, tools, revision }) {
  const parts = tools.map((tool, index) => ({ name: `app${index}`, ...workloads[tool](`app${index}`) }));
  const apps = parts.map(({ name, source }) =>
    application(name, { source: { repoURL, path: name, targetRevision: revision, ...source } }),
  );
  return Object.assign(layouts[layout](JSON.parse(JSON.stringify(apps))), ...parts.map(({ files }) => files));
}

testWithTools(
  'whichever file breaks, every Application is whole or named, and what stops rendering is a finding',
  async () => {
    let regressions = 0;
    const property = fc.asyncProperty(fleets, async (fleet) => {
      const [folder, files] = [scratch(), filesOf(fleet)];
      const base = commit(folder, files);
      const before = await checkFolder(folder);
      expect(before.fleet.applications.filter(({ name }) => name.startsWith('app'))).toHaveLength(fleet.tools.length);

      const path = Object.keys(files)[fleet.victim % Object.keys(files).length];
      const text = typeof files[path] === 'string' ? files[path] : toYaml(files[path]);
      const after = await checkFolder(writeTree({ [path]: breakages[fleet.breakage](text) }, folder), { base });
      const namedIn = (entries) => entries.flatMap(({ applications }) => applications.map(({ name }) => name));
      const told = namedIn([...after.findings, ...after.unchecked]);
      const newlyFailing = namedIn(after.findings.filter((each) => each.new && each.severity !== 'notice'));
      for (const now of after.fleet.applications.filter((each) => !isWhole(each))) {
        expect(told).toContain(now.name);
        if (!before.fleet.applications.some((old) => old.name === now.name && isWhole(old))) continue;
        expect(newlyFailing).toContain(now.name);
        regressions++;
      }
      // One that drops out of sight went with its own file, or that file is reported.
      const left = after.fleet.applications.map(({ name }) => name);
      if (fleet.breakage === 'not YAML' && before.fleet.applications.some(({ name }) => !left.includes(name))) {
        expect([...after.findings, ...after.unchecked].map(({ file }) => file)).toContain(path);
      }
    });
    await fc.assert(property, { seed: 11, numRuns: Number(process.env.RUNS ?? 40) });
    expect(regressions).toBeGreaterThan(5);
  },
  600_000,
);
