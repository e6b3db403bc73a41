// Bundles the command and the Action into dist, or into the folder given as the argument.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const root = resolve(import.meta.dirname, '..');
const outdir = resolve(process.argv[2] ?? join(root, 'dist'));

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['src/cli.ts', 'src/action.ts'],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  loader: { '.md': 'text' },
  metafile: true,
  // Bundled CommonJS packages use require and __filename, which an ES module lacks.
  define: { __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module';\nconst require = bundleRequire(import.meta.url);",
  },
});
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const bundled = new Set(Object.keys(metafile.inputs).flatMap((path) => packageFolder.exec(path)?.[0] ?? []));
writeFileSync(
  join(outdir, 'licenses.txt'),
  [...bundled]
    .sort()
    .map(notice)
    .join(`\n${'-'.repeat(80)}\n\n`),
);

function notice(folder) {
  const read = (name) =>
    readFileSync(join(root, folder, name), 'utf8')
      .replaceAll('\r\n', '\n')
      .trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(join(root, folder)).filter((file) =>
    /^(licen[cs]e|copying|notice|third.party)/i.test(file),
  );
  return `${[`${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n')}\n`;
}
