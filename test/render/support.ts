import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { wordsIn } from '../../src/argo/problem.ts';
import { renderProblems } from '../../src/render/problems.ts';
import { SourceRenderer } from '../../src/render/renderer.ts';
import { readWorkTree } from '../../src/repo/work-tree.ts';
import { readDocuments } from '../../src/yaml/documents.ts';
import { originOf } from '../../src/yaml/origin.ts';
import { repoURL } from '../support/manifests.ts';
import { scratch, toYaml, writeTree } from '../support/tree.ts';

/** A renderer that is closed with the test. `runs()` counts the times that it started a tool to render. */
export function useRenderer(options = {}) {
  let total = 0;
  const onProgress = (_done, all) => {
    total = all;
  };
  const renderer = new SourceRenderer({ remote: false, cacheDirectory: undefined, onProgress, ...options });
  onTestFinished(() => renderer.close());
  return Object.assign(renderer, { runs: () => total });
}

/** The request for the first of the sources, which are written in `application.yaml`. `files` is a tree or a folder. */
export function requestFor(files, sources, { name = 'web', ...rest } = {}) {
  const repo = readWorkTree(typeof files === 'string' ? files : writeTree(files));
  const list = [sources].flat().map((source) => ({ repoURL, ...source }));
  const application = { path: 'application.yaml', text: toYaml({ sources: list }) };
  const [{ value, origin }] = readDocuments(application);
  const siblings = value.sources.map((source, index) => ({
    value: source,
    origin: originOf(origin, 'sources', index),
    local: source.repoURL === repoURL,
  }));
  return {
    file: application,
    repo,
    source: siblings[0],
    siblings,
    multiple: Array.isArray(sources),
    keepsEmptyBlocks: Array.isArray(sources),
    application: { name, project: 'default', destinationNamespace: 'shop' },
    buildOptions: undefined,
    ...rest,
  };
}

/** Problems get their words, `cause`, `assumed` and `at`; `where(resource, ...path)` locates a field as `file: line`. */
export async function render(files, sources, { renderer = useRenderer(), ...options } = {}) {
  const { file: application, ...request } = requestFor(files, sources, options);
  const { repo } = request;
  const rendering = await renderer.render(renderer.plan(request));
  const show = ({ file, line }) => `${file}: ${(repo.readable(file) ?? application).text.split('\n')[line - 1].trim()}`;
  const idOf = ({ value: { kind, metadata } }) => `${kind}/${metadata?.name}`;
  const find = (id) => rendering.manifests.find((manifest) => idOf(manifest).startsWith(id));
  return {
    ...rendering,
    problems: rendering.problems.map((problem) => ({
      ...problem,
      ...wordsIn(renderProblems, problem),
      cause: renderProblems[problem.code].cause,
      assumed: (problem.assumptions ?? []).map(({ kind }) => kind),
      at: show(problem.place),
    })),
    ids: rendering.manifests.map(idOf),
    show,
    find,
    where: (id, ...path) => show(find(id).origin.locate(path)),
  };
}

/** The files of a chart in `directory`. */
export function chart(directory, files = {}, metadata = {}) {
  const own = {
    'Chart.yaml': { apiVersion: 'v2', name: directory.split('/').at(-1), version: '1.0.0', ...metadata },
    ...files,
  };
  return Object.fromEntries(Object.entries(own).map(([name, content]) => [`${directory}/${name}`, content]));
}

/** A template that prints an expression into the `value` of a ConfigMap. */
export function printing(expression, name = 'out') {
  return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  value: {{ ${expression} | toJson }}\n`;
}

export function pathOf(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function useEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Puts programs, by name, first on PATH for this test, or with `only` alone. A program is a path or a script. */
export function usePath(programs, { only = false } = {}) {
  const folder = scratch();
  for (const [name, program] of Object.entries(programs)) {
    if (program.startsWith('#!')) writeFileSync(join(folder, name), program, { mode: 0o755 });
    else symlinkSync(program, join(folder, name));
  }
  useEnv({ PATH: only ? folder : `${folder}${delimiter}${process.env.PATH}` });
}
