// Makes the files that are committed but generated: the API's types and the bundle that Go embeds.
// With --check it changes nothing, and fails if they are out of date or the script is too large.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import openapiTS, { astToString } from 'openapi-typescript';

const scriptBudget = 100_000;
const script = path.join('bundle', 'assets', 'app.js');

async function generate() {
  const types = await openapiTS(new URL('../../../api/openapi.json', import.meta.url), { defaultNonNullable: false });
  const { outputFiles } = await build({
    entryPoints: [
      { in: 'src/main.tsx', out: 'assets/app' },
      { in: 'src/styles/index.css', out: 'assets/app' },
      { in: 'src/icon.svg', out: 'assets/icon' },
      { in: 'src/index.html', out: 'index' },
    ],
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'bundle',
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome116', 'firefox124', 'safari17.4'],
    write: false,
  });
  return new Map([
    [
      path.join('src', 'api', 'schema.d.ts'),
      `// Generated from api/openapi.json by \`npm run build\`. Do not edit.\n\n${astToString(types)}`,
    ],
    ...outputFiles.map((file) => [path.relative('.', file.path), file.text]),
  ]);
}

async function write(files) {
  for (const [name, text] of files) {
    await mkdir(path.dirname(name), { recursive: true });
    await writeFile(name, text);
  }
}

async function outdated(files) {
  const entries = await readdir('bundle', { recursive: true, withFileTypes: true });
  const present = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  const faults = [];
  for (const name of new Set([...files.keys(), ...present])) {
    const text = await readFile(name, 'utf8').catch(() => null);
    if (!files.has(name)) faults.push(`${name} is no part of the bundle: delete it`);
    else if (text !== files.get(name)) faults.push(`${name} is out of date: run "npm run build" in internal/web`);
  }
  return faults;
}

const files = await generate();
if (!process.argv.includes('--check')) await write(files);
const faults = await outdated(files);
const size = gzipSync(files.get(script)).length;
console.log(`${script}: ${size} bytes gzipped, of ${scriptBudget} allowed`);
if (size > scriptBudget) faults.push(`${script} is too large`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
