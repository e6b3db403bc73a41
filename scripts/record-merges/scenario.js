// Draws a repository and one or two edits. A root deploys one or two Applications or sets, and perhaps their project.
import { isDeepStrictEqual } from 'node:util';
import { diceOf } from './dice.js';
import * as tables from './edits.js';
import { rendered, sideOf } from './files.js';
import { claim, crd, isClusterScoped, resourceOf, set, word } from './resources.js';

const annotation = (dice) => Object.fromEntries([dice.weighted(tables.annotations).split(': ')]);
const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

function drawResource(dice, kind, inChart) {
  const object = resourceOf(kind);
  if (kind === 'Job' && dice.chance(0.5)) {
    const [key, phases, policies] = inChart
      ? ['helm.sh/hook', ['pre-install,pre-upgrade', 'post-upgrade'], ['before-hook-creation', 'hook-succeeded']]
      : [
          'argocd.argoproj.io/hook',
          ['PreSync', 'Sync', 'PostSync'],
          ['BeforeHookCreation', 'HookSucceeded', 'HookFailed'],
        ];
    object.metadata.annotations = { [key]: dice.oneOf(phases) };
    if (dice.chance(0.7)) object.metadata.annotations[`${key}-delete-policy`] = dice.oneOf(policies);
  } else if (dice.chance([claim, 'Namespace', 'Job'].includes(kind) ? 0.35 : 0.15)) {
    object.metadata.annotations = annotation(dice);
  }
  if (['ConfigMap', 'Secret'].includes(kind) && dice.chance(0.1)) object.immutable = true;
  if (kind === 'Service' && dice.chance(0.2)) object.spec.clusterIP = 'None';
  return object;
}

function drawApplication(dice, folder, objects) {
  const generated = dice.chance(0.3);
  const options = Array.from({ length: dice.oneOf([0, 0, 0, 1, 1, 2]) }, () => dice.weighted(tables.syncOptions));
  if (dice.chance(objects.namespace ? 0.3 : 0.7)) options.push('CreateNamespace=true');
  return {
    name: `${word}-${folder}`,
    folder,
    namespace: word,
    defined: true,
    generated,
    finalizer: dice.chance(generated ? 0.85 : 0.6),
    automated: { prune: dice.chance(0.8), selfHeal: dice.chance(0.6), allowEmpty: dice.chance(0.1) },
    options: [...new Set(options)],
    objects,
  };
}

function makeChart(dice, app) {
  app.chart = {
    version: '1.0.0',
    values: { ...tables.chartValues },
    helm: dice.chance(0.4) ? { releaseName: 'shop' } : {},
  };
  const prefixed = dice.chance(0.6);
  for (const [file, object] of Object.entries(app.objects)) {
    if (isClusterScoped(object)) continue;
    app.chart.values[file] = true;
    set(object, tables.templated[object.kind] ?? {});
    if (tables.versioned[object.kind] && dice.chance(0.5)) set(object, dice.oneOf(tables.versioned[object.kind]));
    if (prefixed) object.metadata.name = `{{ .Release.Name }}-${object.metadata.name}`;
  }
}

function drawRepository(dice) {
  const [inChart, paired, inProject] = [dice.chance(0.28), dice.chance(0.25), dice.chance(0.25)];
  const kinds = new Set(dice.chance(0.2) ? ['Namespace'] : []);
  for (const count = dice.oneOf([2, 2, 3, 3, 4]); kinds.size < count; ) kinds.add(dice.weighted(tables.kinds));
  if (kinds.has('Widget')) kinds.add(crd);
  const objects = Object.fromEntries([...kinds].map((kind) => [kind.toLowerCase(), drawResource(dice, kind, inChart)]));
  const one = drawApplication(dice, 'one', objects);
  const ignored = dice.oneOf(Object.values(objects).filter(({ kind }) => tables.ignorable[kind]));
  if (ignored && dice.chance(0.2)) {
    const group = ignored.apiVersion.split('/').at(-2);
    one.ignored = [{ ...(group && { group }), kind: ignored.kind, jsonPointers: [tables.ignorable[ignored.kind]] }];
    if (dice.chance(0.5)) one.options.push('RespectIgnoreDifferences=true');
  }
  if (inChart) makeChart(dice, one);

  const repository = { apps: [one], projectName: inProject ? word : 'default' };
  if (inProject) repository.project = Object.assign({}, ...tables.projectParts.map(dice.oneOf));
  if (paired) {
    const two = drawApplication(dice, 'two', { other: set(resourceOf('ConfigMap'), { 'metadata/name': 'other' }) });
    // Two that both heal would take a shared object from each other without end.
    two.automated.selfHeal &&= !one.automated.selfHeal;
    repository.apps.push(two);
    if (dice.chance(0.2)) Object.assign(two, { defined: false, generated: false });
    else if (dice.chance(0.25)) share({ dice, app: one, apps: repository.apps });
  }
  return repository;
}

// Each edit changes the repository and says what it did, or gives nothing if it does not apply.

/** An edit of one object, of the kinds that `table` has. */
const ofObject = (table, edit) => (context) => {
  const entry = context.dice.oneOf(Object.entries(context.app.objects).filter(([, { kind }]) => table[kind]));
  return entry && edit({ ...context, file: entry[0], object: entry[1] });
};

const ofField = (table) =>
  ofObject(table, ({ dice, object }) => {
    const fields = dice.oneOf(table[object.kind]);
    set(object, fields);
    return `set ${JSON.stringify(fields)} in the ${object.kind}`;
  });

const share = ofObject({ ...tables.kinds, Widget: 0, Namespace: 1 }, ({ app, apps, file, object, passOn }) => {
  const other = apps.find((each) => each !== app);
  const copy = rendered(app)[file];
  if (!other || !copy || other.objects[file]) return undefined;
  other.objects[file] = structuredClone(copy);
  other.defined = true;
  if (passOn) delete app.objects[file];
  return `${passOn ? 'pass' : 'copy'} the ${object.kind} to ${other.name}`;
});

const ofChart = (edit) => (context) => context.app.chart && edit(context, context.app.chart);

const setValue = ofChart(({ dice, app }, chart) => {
  const switches = Object.keys(app.objects).filter((file) => file in chart.values);
  const values = dice.oneOf([...tables.valueEdits, ...switches.map((file) => ({ [file]: false }))]);
  const place = dice.oneOf(['values.yaml', 'valuesObject', 'parameters']);
  if (place === 'values.yaml') Object.assign(chart.values, values);
  else if (place === 'valuesObject') chart.helm.valuesObject = values;
  else chart.helm.parameters = Object.entries(values).map(([name, value]) => ({ name, value: String(value) }));
  return `set ${JSON.stringify(values)} in ${place}`;
});

function moveNamespace({ app }) {
  app.namespace = `${word}-new`;
  if (app.objects.namespace) app.objects.namespace.metadata.name = app.namespace;
  return 'change the destination namespace';
}

const edits = [
  [
    14,
    ofObject(tables.mutable, ({ app, file, object }) => {
      delete app.objects[file];
      return `remove the ${object.kind}`;
    }),
  ],
  [
    8,
    ofObject(tables.kinds, ({ object }) => {
      object.metadata.name += '-v2';
      return `rename the ${object.kind}`;
    }),
  ],
  [
    3,
    ofObject(tables.kinds, ({ object }) => {
      object.metadata.namespace = `${word}-new`;
      return `move the ${object.kind} to another namespace`;
    }),
  ],
  [16, ofField(tables.mutable)],
  [14, ofField(tables.immutable)],
  [12, ofField(tables.invalid)],
  [
    6,
    ofObject(tables.mutable, ({ dice, object: { kind, metadata } }) => {
      metadata.annotations = metadata.annotations ? {} : annotation(dice);
      return `set the annotations of the ${kind} to ${JSON.stringify(metadata.annotations)}`;
    }),
  ],
  [
    3,
    ({ dice, app }) => {
      const kind = dice.weighted({ ...tables.kinds, Widget: 0 });
      app.objects.added = set(drawResource(dice, kind, Boolean(app.chart)), { 'metadata/name': 'added' });
      return `add a ${kind}`;
    },
  ],
  [
    6,
    ({ dice, app }) => {
      const option = dice.weighted({ prune: 8, selfHeal: 3, finalizer: 3, ...tables.syncOptions });
      if (option in app.automated) app.automated[option] = !app.automated[option];
      else if (option === 'finalizer') app.finalizer = !app.finalizer;
      else app.options = toggled(app.options, option);
      return `toggle ${option}`;
    },
  ],
  [
    5,
    ({ dice, app }) => {
      app.defined = false;
      // A set loses its element, or else its file.
      app.generated &&= dice.chance(0.7);
      if (dice.chance(0.5)) app.objects = {};
      return 'remove the Application';
    },
  ],
  [
    4,
    ({ app }) => {
      app.name += '-v2';
      return 'rename the Application';
    },
  ],
  [5, moveNamespace],
  [75, (context) => share({ ...context, passOn: true })],
  [30, share],
  [55, setValue],
  [
    15,
    ofChart((_, chart) => {
      chart.version = '1.1.0';
      return 'raise the version of the chart';
    }),
  ],
  [
    12,
    ofChart((_, chart) => {
      chart.helm.releaseName = 'store';
      return 'change the release name';
    }),
  ],
  [
    80,
    ({ dice, repository }) => {
      const fields = dice.oneOf(tables.projectEdits);
      return repository.project && set(repository.project, fields) && `set ${JSON.stringify(fields)} in the project`;
    },
  ],
  [
    8,
    ({ dice, repository }) => {
      if (!repository.project) return undefined;
      repository.projectName = dice.oneOf(['default', `${word}-team`]);
      return `move to the project ${repository.projectName}`;
    },
  ],
];

/** One of the merges that a seed gives. */
export function drawScenario(seed, number) {
  const dice = diceOf(`${seed}/${number}`);
  const repository = drawRepository(dice);
  const { apps } = repository;
  if (dice.chance(0.04)) {
    const head = sideOf(repository);
    const fault = ofField(tables.invalid)({ dice, app: apps[0] });
    if (fault) return { summary: `undo: ${fault}`, base: sideOf(repository), head, mends: true };
  }

  const base = sideOf(repository);
  const weights = { ...edits.map(([weight]) => weight) };
  const said = [];
  let head = base;
  for (const count = dice.chance(0.4) ? 2 : 1; said.length < count && apps.some((app) => app.defined); ) {
    const defined = apps.filter((app) => app.defined);
    const app = dice.chance(0.8) ? defined[0] : defined.at(-1);
    const summary = edits[dice.weighted(weights)][1]({ dice, repository, apps, app });
    const next = sideOf(repository);
    if (summary && !isDeepStrictEqual(next.files, head.files))
      said.push(apps[1] ? `${app.folder}: ${summary}` : summary);
    head = next;
  }
  return { summary: said.join('; '), base, head };
}
