import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const MAY_IMPORT = {
  'packages/engine': [],
  'packages/scoring': ['engine'],
  'packages/solver': ['engine', 'scoring'],
  'packages/match': ['engine', 'scoring'],
  'packages/words': ['engine', 'scoring', 'solver', 'match'],
  'packages/art': ['engine'],
  'packages/picture': ['engine', 'art'],
  'packages/discord': ['engine', 'scoring', 'solver', 'match', 'words', 'art', 'picture'],
  'apps/web': ['engine', 'scoring', 'solver', 'match', 'words', 'art'],
  'apps/discord-bot': [
    'engine',
    'scoring',
    'solver',
    'match',
    'words',
    'art',
    'discord',
    'api/local',
    'api/discord-client',
  ],
  'apps/api': ['engine', 'scoring', 'solver', 'match', 'words', 'art', 'discord'],
};

// Packages run on Node, in browsers and on workerd, so they import only what runs on all three.
// Apps bring their own libraries.
const PACKAGE_LIBRARIES = {
  'packages/match': ['@noble/hashes', 'glicko2-lite'],
  'packages/words': ['@fluent/bundle'],
  'packages/picture': ['png-tools', '#atlas'],
  'packages/discord': [
    'discord-api-types',
    '@discordjs/rest',
    '@discordjs/builders',
    '@discordjs/formatters',
    'hono',
  ],
};

// The API's type is what makes a typed client; none of its code may come along.
const API_CLIENTS = ['apps/web', 'apps/discord-bot', 'packages/discord'];

const TESTS = ['**/*.test.ts'];

// Types keep the page's code to ES2023, and Safari 15 has all of that but these.
const NEW_ARRAY_METHODS = {
  selector: 'CallExpression[callee.property.name=/^(toReversed|toSorted|toSpliced|with)$/]',
  message: 'Safari 15 lacks this method. Change a copy of the array.',
};

function importRule(folder, allowed) {
  const libraries = PACKAGE_LIBRARIES[folder] ?? [];
  const names = [...allowed.map((name) => `@longrun/${name}`), ...libraries];
  const listed = `(${names.join('|') || '$'})(/|$)`;
  const message = `${folder} may import ${names.join(', ') || 'no other package'}.`;
  const regex = folder.startsWith('packages/') ? `^(?!\\.|${listed})` : `^(?!${listed})@longrun/`;
  const reachAround = {
    regex:
      '^(\\.\\./)+(packages|apps|engine|scoring|solver|match|words|art|picture|discord|web|api|discord-bot)/(.*/)?src/',
    message: 'Import another package by its name.',
  };
  const packages = { regex, message };
  const patterns = API_CLIENTS.includes(folder)
    ? [
        { ...packages, regex: `^(?!@longrun/api$)${regex}` },
        { regex: '^@longrun/api$', message, allowTypeImports: true },
      ]
    : [packages];
  return {
    files: [`${folder}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, reachAround] }] },
  };
}

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/src/catalogues',
    '**/.wrangler',
    '**/.reports',
    '.toolchain',
    '.data',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'].map((config) => ({ ...config, files: ['**/*.vue'] })),
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['apps/*/public/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/src/**/*.{ts,vue}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { parser: vue.configs['flat/base'][1].languageOptions.parser },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['packages/*/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Packages are pure: take the time as input.' },
        { object: 'Math', property: 'random', message: 'Packages are pure: use a seed.' },
      ],
    },
  },
  {
    files: ['{apps/web,packages/{engine,scoring,solver,match,words,art}}/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': ['error', NEW_ARRAY_METHODS],
    },
  },
  { files: ['**/*.vue'], rules: { 'vue/no-restricted-syntax': ['error', NEW_ARRAY_METHODS] } },
  {
    files: [...TESTS, '**/test/**', '**/bench/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes whatever it finds.',
        },
      ],
    },
  },
  Object.entries(MAY_IMPORT).map(([folder, allowed]) => importRule(folder, allowed)),
  prettier,
);
