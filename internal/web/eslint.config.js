import { readdirSync } from 'node:fs';
import path from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Names stay text: nothing may be handed to the HTML parser.
const parsedHtml = {
  selector: ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer|insertAdjacent)HTML$/]',
  message: 'Render text through JSX.',
};

const source = path.join(import.meta.dirname, 'src');
const games = readdirSync(path.join(source, 'games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Rules under which no game but `own` may be named, in any spelling. */
function namingOnly(own) {
  const others = games.filter((game) => game !== own).map((game) => game.replaceAll('-', '.?'));
  const pattern = `/${others.join('|')}/i`;
  const namedGame = {
    selector: `:matches([name=${pattern}], [raw=${pattern}], TemplateElement[value.raw=${pattern}])`,
    message: 'Only its own folder and games/catalog.tsx may name a game. Ask its entry.',
  };
  return { 'no-restricted-syntax': ['error', parsedHtml, namedGame] };
}

// `npm run lint` runs this from the repository's root, so that it covers the library and the examples too.
export default defineConfig(
  { ignores: ['**/bundle', '**/consumer.ts', '**/schema.d.ts'] },
  js.configs.recommended,
  {
    files: ['**/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', parsedHtml],
    },
  },
  { basePath: source, files: ['**/*.{ts,tsx}'], ignores: ['api/types.ts', 'games/catalog.tsx'], rules: namingOnly() },
  games.map((game) => ({ basePath: source, files: [`games/${game}/**/*.{ts,tsx}`], rules: namingOnly(game) })),
  // The scripts and tests run in Node, and send functions to the page.
  {
    files: ['**/e2e/**', '**/scripts/**', 'docs/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
