// Writes a drawn repository out: its files, and the objects that Argo CD is asked to deploy.
import { stringify } from 'yaml';
import { argo, isClusterScoped, keyOf, manifest, repoURL, server, set, word } from './resources.js';

const toYaml = (value) => stringify(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 });
const argoObject = (kind, name, spec) => set(manifest(argo, kind, name, { spec }), { 'metadata/namespace': 'argocd' });

const specOf = (project, path, namespace, syncPolicy) => ({
  project,
  source: { repoURL, targetRevision: 'main', path },
  destination: { server, namespace },
  syncPolicy,
});

const rootPolicy = { automated: { prune: true, allowEmpty: true } };
export const root = argoObject('Application', `${word}-root`, specOf('default', 'apps', 'argocd', rootPolicy));

function applicationOf(app, project) {
  // One quick retry stands for Argo CD's five, which take minutes.
  const retry = { limit: 1, backoff: { duration: '2s' } };
  const syncPolicy = { automated: app.automated, syncOptions: app.options, retry };
  return set(argoObject('Application', app.name, specOf(project, app.folder, app.namespace, syncPolicy)), {
    'metadata/finalizers': app.finalizer ? ['resources-finalizer.argocd.argoproj.io'] : null,
    'spec/ignoreDifferences': app.ignored ?? null,
    'spec/source/helm': app.chart && Object.keys(app.chart.helm).length ? app.chart.helm : null,
  });
}

function definitionOf(app, project) {
  const application = applicationOf(app, project);
  if (!app.generated) return app.defined ? application : undefined;
  return argoObject('ApplicationSet', `${word}-${app.folder}-set`, {
    goTemplate: true,
    generators: [{ list: { elements: app.defined ? [{ name: app.name }] : [] } }],
    syncPolicy: { preserveResourcesOnDeletion: !app.finalizer },
    template: { metadata: { name: '{{.name}}' }, spec: application.spec },
  });
}

/** An Application's objects by file, as Helm would render them if they are a chart's. */
export function rendered({ name, objects, chart }) {
  if (!chart) return objects;
  const { releaseName = name, valuesObject, parameters = [] } = chart.helm;
  const given = Object.fromEntries(parameters.map((each) => [each.name, each.value]));
  const values = { ...chart.values, ...valuesObject, ...given };
  const builtIn = { 'Release.Name': releaseName, 'Chart.Version': chart.version };
  const fill = (_, path) => builtIn[path] ?? values[path.replace('Values.', '')];
  const filled = JSON.parse(JSON.stringify(objects).replace(/\{\{ \.(\S+) \}\}/g, fill));
  return Object.fromEntries(Object.entries(filled).filter(([file]) => String(values[file]) !== 'false'));
}

function sourceFiles({ folder, objects, chart }) {
  const entries = Object.entries(objects);
  if (!chart)
    return [[`${folder}/.gitkeep`, ''], ...entries.map(([file, each]) => [`${folder}/${file}.yaml`, toYaml(each)])];
  const guarded = (file, text) => (file in chart.values ? `{{- if .Values.${file} }}\n${text}{{- end }}\n` : text);
  return [
    [`${folder}/Chart.yaml`, toYaml({ apiVersion: 'v2', name: 'shop', version: chart.version })],
    [`${folder}/values.yaml`, toYaml(chart.values)],
    ...entries.map(([file, each]) => [`${folder}/templates/${file}.yaml`, guarded(file, toYaml(each))]),
  ];
}

/** The repository at one commit. */
export function sideOf({ apps, project, projectName }) {
  const definitions = [
    ['project', project && argoObject('AppProject', word, project)],
    ...apps.map((app) => [app.folder, definitionOf(app, projectName)]),
  ].filter(([, object]) => object);
  const defined = apps.filter((app) => app.defined);
  const resources = defined.flatMap((app) =>
    Object.values(rendered(app)).map((each) =>
      isClusterScoped(each) ? each : { ...each, metadata: { namespace: app.namespace, ...each.metadata } },
    ),
  );
  const objects = Object.fromEntries(
    [...definitions.map(([, each]) => each), ...resources].map((each) => [keyOf(each), each]),
  );
  const created = defined.filter((app) => app.options.includes('CreateNamespace=true')).map((app) => app.namespace);
  const used = [...defined.map((app) => app.namespace), ...resources.flatMap((each) => each.metadata.namespace ?? [])];
  return structuredClone({
    files: Object.fromEntries([
      ['root.yaml', toYaml(root)],
      ['apps/.gitkeep', ''],
      ...definitions.map(([file, each]) => [`apps/${file}.yaml`, toYaml(each)]),
      ...apps.flatMap(sourceFiles),
    ]),
    definitions: definitions.map(([, each]) => each),
    applications: defined.map((app) => applicationOf(app, projectName)),
    objects,
    shares: new Set(resources.map(keyOf)).size < resources.length,
    neededNamespaces: [...new Set(used)].filter((name) => !created.includes(name) && !objects[`Namespace/${name}`]),
  });
}
