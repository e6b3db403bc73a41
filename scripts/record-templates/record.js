// Records what real Go and a real Argo CD make of cases.txt, into test/template/recorded.json.
//
//   node scripts/record-templates/record.js [COMMAND PREFIX...]
//
// It needs Debian's golang-go and golang-github-masterminds-sprig-dev, and `argocd` and `kubectl` logged in to a
// disposable Argo CD, where it creates and removes one cluster Secret. The prefix is put before those two commands.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const here = import.meta.dirname;
const fixtures = join(here, '../../test/template');
const { parameters, cluster } = JSON.parse(readFileSync(join(fixtures, 'data.json'), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'record-templates-'));

function readCases() {
  let section;
  return readFileSync(join(here, 'cases.txt'), 'utf8')
    .split('\n')
    .flatMap((line) => {
      if (line.startsWith('== ')) section = Object.fromEntries(new URLSearchParams(line.slice(3).replaceAll(' ', '&')));
      else if (line && !line.startsWith('# ')) return { ...section, template: line.replaceAll('⏎', '\n') };
      return [];
    });
}

function inCluster(...words) {
  const [command, ...args] = [...process.argv.slice(2), ...words];
  return spawnSync(command, args, { encoding: 'utf8' });
}

function mustRun(...words) {
  const { status, stdout, stderr, error } = inCluster(...words);
  if (status !== 0) throw error ?? new Error(stderr);
  return stdout;
}

function saved(name, manifest) {
  writeFileSync(join(folder, name), JSON.stringify(manifest));
  return join(folder, name);
}

function recordWithGo(cases) {
  const version = execFileSync('go', ['env', 'GOVERSION'], { encoding: 'utf8' }).trim();
  const sprig = String(execFileSync('dpkg-query', ['-W', 'golang-github-masterminds-sprig-dev'])).split(/\s/)[1];
  const output = execFileSync('go', ['run', join(here, 'main.go')], {
    input: JSON.stringify(cases.map((item) => ({ missingKey: 'default', ...item, data: parameters }))),
    env: { ...process.env, GO111MODULE: 'off', GOPATH: '/usr/share/gocode' },
  });
  return JSON.parse(output).map((result, index) => ({ ...cases[index], in: `${version}, Sprig ${sprig}`, ...result }));
}

function generate({ template, missingKey, syntax, data }) {
  const flat = Object.fromEntries(Object.entries(parameters).filter(([, value]) => typeof value === 'string'));
  const list = { elements: [syntax === 'fast' ? flat : parameters] };
  const file = saved('set.json', {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: 'record-templates' },
    spec: {
      goTemplate: syntax !== 'fast',
      goTemplateOptions: missingKey && [`missingkey=${missingKey}`],
      generators: [data === 'cluster' ? { clusters: { selector: { matchLabels: cluster.labels } } } : { list }],
      template: {
        metadata: { name: 'case', annotations: { template } },
        spec: { project: 'default', destination: {} },
      },
    },
  });
  const { status, stdout, stderr } = inCluster(
    'argocd',
    'appset',
    'generate',
    file,
    '-o',
    'json',
    '--logformat',
    'json',
  );
  if (status === 0) return { output: [JSON.parse(stdout)].flat()[0].metadata.annotations.template };
  const [message] = JSON.parse(stderr).msg.split('\ntime=');
  const start = message.search(/template: \w*:\d|invalid template/);
  if (start < 0) throw new Error(message);
  return { error: message.slice(start).trim() };
}

function recordWithArgo(cases) {
  const version = JSON.parse(mustRun('argocd', 'version', '-o', 'json')).server.Version;
  const record = (item) => ({ ...item, in: `Argo CD ${version}`, ...generate(item) });
  const withList = cases.filter(({ data }) => !data).map(record);
  const secret = saved('secret.json', {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'record-templates', labels: { ...cluster.labels, 'argocd.argoproj.io/secret-type': 'cluster' } },
    stringData: { name: 'record-templates', server: 'https://127.0.0.1:36443', config: '{}' },
  });
  mustRun('kubectl', 'create', '-f', secret);
  try {
    return [...withList, ...cases.filter(({ data }) => data).map(record)];
  } finally {
    mustRun('kubectl', 'delete', '-f', secret);
  }
}

try {
  const cases = readCases();
  const recorded = [
    ...recordWithGo(cases.filter((item) => item.in === 'go')),
    ...recordWithArgo(cases.filter((item) => item.in === 'argocd')),
  ];
  writeFileSync(join(fixtures, 'recorded.json'), `[\n${recorded.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`);
} finally {
  rmSync(folder, { recursive: true });
}
