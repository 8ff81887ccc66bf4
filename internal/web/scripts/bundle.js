// Makes the files that are committed but generated: the API's types, and the two bundles that Go embeds.
// With --check it changes nothing, and fails if they are out of date or too large.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { buildLibrary, libraryRoot } from './library.js';
import { sheetsInScripts } from './sheets.js';

/** Gzipped bytes, of all the files that any one address needs. */
const firstLoadBudget = 60_000;
/** The same, for an address that shows a board. */
const boardBudget = 70_000;
/** Gzipped bytes of /client.js. */
const libraryBudget = 10_000;

const browsers = ['chrome116', 'firefox124', 'safari17.4'];
const bundles = ['bundle', `${libraryRoot}/bundle`];

const { outputFiles, metafile } = await build({
  entryPoints: [
    { in: 'src/main.tsx', out: 'assets/app' },
    { in: 'src/styles/index.css', out: 'assets/app' },
    { in: 'src/icon.svg', out: 'assets/icon' },
    { in: 'src/index.html', out: 'index' },
    { in: 'src/manifest.webmanifest', out: 'manifest' },
    // At the root, so that its scope is the whole site. A subscription lasts only while this address does.
    { in: 'src/worker/service-worker.ts', out: 'service-worker' },
    ...(await readdir('src/icons')).map((name) => ({
      in: `src/icons/${name}`,
      out: `assets/${path.parse(name).name}`,
    })),
  ],
  loader: { '.html': 'copy', '.svg': 'copy', '.png': 'copy', '.webmanifest': 'copy' },
  plugins: [sheetsInScripts(browsers)],
  outdir: 'bundle',
  // The hash keeps a page that is open across a release from mixing old code with new.
  chunkNames: 'assets/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: browsers,
  metafile: true,
  write: false,
});
const files = new Map([
  ...(await buildLibrary(browsers)),
  ...outputFiles.map((file) => [path.relative('.', file.path), file.contents]),
]);

async function write() {
  for (const folder of bundles) await rm(folder, { recursive: true, force: true });
  for (const [name, content] of files) {
    await mkdir(path.dirname(name), { recursive: true });
    await writeFile(name, content);
  }
}

async function outdated() {
  const entries = (
    await Promise.all(bundles.map((folder) => readdir(folder, { recursive: true, withFileTypes: true })))
  ).flat();
  const present = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  const faults = [];
  for (const name of new Set([...files.keys(), ...present])) {
    const found = await readFile(name).catch(() => undefined);
    const current = files.has(name) && found?.equals(Buffer.from(files.get(name)));
    if (!current) faults.push(`${name} is out of date: run "npm run build" in internal/web`);
  }
  return faults;
}

const importsOf = (name, kind) =>
  metafile.outputs[name].imports.filter((one) => one.kind === kind).map((one) => one.path);

/** Each script that the page may ask for by its address, with the size of everything that is loaded by then. */
function firstLoads() {
  const script = 'bundle/assets/app.js';
  const always = [script, 'bundle/index.html', 'bundle/assets/app.css', 'bundle/assets/icon.svg'];
  const neededBy = (...scripts) => {
    const needed = new Set([...always, ...scripts]);
    for (const name of needed) for (const next of importsOf(name, 'import-statement')) needed.add(next);
    return [...needed];
  };
  const sizeOf = (...scripts) => neededBy(...scripts).reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
  const showsBoard = (screen) => neededBy(screen).some((name) => metafile.outputs[name].inputs['src/games/Board.tsx']);
  const boards = Object.keys(metafile.outputs).filter((name) =>
    metafile.outputs[name].entryPoint?.startsWith('src/games/'),
  );
  return [...new Set(importsOf(script, 'dynamic-import'))].map((screen) => {
    // A table, a replay and a quiz also fetch one board, which may be the largest.
    return showsBoard(screen)
      ? { screen, size: Math.max(...boards.map((board) => sizeOf(screen, board))), budget: boardBudget }
      : { screen, size: sizeOf(screen), budget: firstLoadBudget };
  });
}

if (!process.argv.includes('--check')) await write();
const faults = await outdated();
for (const { screen, size, budget } of firstLoads()) {
  console.log(`first load with ${path.basename(screen)}: ${size} bytes gzipped, of ${budget} allowed`);
  if (size > budget) faults.push(`the first load with ${screen} is too large`);
}
const librarySize = gzipSync(files.get(`${libraryRoot}/bundle/client.js`)).length;
console.log(`client.js: ${librarySize} bytes gzipped, of ${libraryBudget} allowed`);
if (librarySize > libraryBudget) faults.push('client.js is too large');
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
