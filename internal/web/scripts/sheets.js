// Lets a module import a stylesheet, which then travels in that module's chunk and applies before the module runs.
import path from 'node:path';
import { build } from 'esbuild';

/** An esbuild plugin. An adopted sheet comes after app.css in the cascade, and needs no inline style from the policy. */
export const sheetsInScripts = (target) => ({
  name: 'sheets-in-scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, (wanted) =>
      wanted.kind === 'import-statement'
        ? { path: path.relative('.', path.join(wanted.resolveDir, wanted.path)), namespace: 'sheet' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'sheet' }, async (sheet) => {
      const built = await build({ entryPoints: [sheet.path], bundle: true, minify: true, target, write: false });
      return {
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(built.outputFiles[0].text)});
          document.adoptedStyleSheets.push(sheet);`,
      };
    });
  },
});
