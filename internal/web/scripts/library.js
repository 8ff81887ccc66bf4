// Builds the client library in api/client, which shares this folder's tools.
import path from 'node:path';
import { build } from 'esbuild';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';

export const libraryRoot = '../../api/client';

const schemaFile = `${libraryRoot}/src/schema.d.ts`;

async function schema() {
  const types = await openapiTS(new URL('../../../api/openapi.json', import.meta.url), { defaultNonNullable: false });
  return `// Generated from api/openapi.json by \`make web\`. Do not edit.\n\n${astToString(types)}`;
}

/** The library's declarations, given a schema that may not be on disk yet. */
function declarations(schemaText) {
  const { config } = ts.readConfigFile(`${libraryRoot}/tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, path.resolve(libraryRoot));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (path.resolve(name) === path.resolve(schemaFile) ? schemaText : ts.sys.readFile(name));
  const files = [];
  const keep = (name, text) => files.push([path.relative('.', name), text]);
  const { diagnostics } = ts.createProgram(fileNames, options, host).emit(undefined, keep);
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, host));
  return files;
}

/** Each generated file's path and text. */
export async function buildLibrary(browsers) {
  const schemaText = await schema();
  const { outputFiles } = await build({
    entryPoints: [`${libraryRoot}/src/index.ts`],
    bundle: true,
    minify: true,
    lineLimit: 120, // Node prints the line of an uncaught error
    keepNames: true, // they show in stack traces and in the console
    format: 'esm',
    target: [...browsers, 'node20'],
    write: false,
  });
  return [
    [schemaFile, schemaText],
    [`${libraryRoot}/bundle/client.js`, outputFiles[0].text],
    ...declarations(schemaText),
  ];
}
