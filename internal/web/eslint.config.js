import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
      // Names stay text: nothing may be handed to the HTML parser.
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer|insertAdjacent)HTML$/]',
          message: 'Render text through JSX.',
        },
      ],
    },
  },
  // The scripts and tests run in Node, and send functions to the page.
  {
    files: ['**/e2e/**', '**/scripts/**', 'docs/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
