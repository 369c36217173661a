import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**'];

/** Enforces the direction of imports: app → components → lib. */
const forbidImports = (files, regex, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const ABOVE_LIB = '^(@/(app|components|editor|scripts|e2e)/|react(-dom)?$)';
/** The lowest layers of lib, from the bottom up. They also run in a browser. */
const PURE = ['json', 'model', 'parse', 'check'];
/** The only part of the migrations that the site may import. */
const DETECT_FORMAT = 'migrations/detect-format';
const SERVICES = [
  'source',
  'browser',
  'forecast',
  'format',
  'hotel',
  'messages',
  'photos',
  'rates',
  'routing',
  'seo',
  'theme',
];
/** Features that combine other features, and the ones that each may import. */
const COMBINED_FEATURES = {
  analytics: ['hosts'],
  factsheet: ['dining', 'rooms', 'ski'],
  'official-channels': ['booking'],
  emitted: ['analytics', 'blog', 'booking', 'dining', 'factsheet', 'hosts', 'rooms'],
  search: ['email', 'offers'],
};

/** A folder of lib may import its own files and the layers below it, but no other feature. */
const libLayer = (name, below, extraPattern = '') =>
  forbidImports(
    [`lib/${name}/**`],
    `${ABOVE_LIB}|^@/lib/(?!(${[...below, DETECT_FORMAT, name].filter((folder) => folder !== '*').join('|')})(/|$))${extraPattern}`,
    'Imports in lib run one way, and features do not import each other: see docs/developer/architecture.md.',
  );

export default defineConfig(
  globalIgnores([
    '.next',
    '.cache',
    '.upgrade',
    'e2e/fixtures',
    'out',
    'out-editor',
    'test-results',
    'playwright-report',
    'next-env.d.ts',
    '**/*.d.json.ts',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  reactHooks.configs.flat.recommended,
  next.configs['core-web-vitals'],
  {
    rules: {
      // Pages link with plain anchors and pictures come from our own pipeline: see docs/developer/architecture.md.
      '@next/next/no-html-link-for-pages': 'off',
      '@next/next/no-img-element': 'off',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        { object: 'URL', property: 'canParse', message: 'Use isUrl of lib/model/is-url.ts, which says why.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init:not(:has(> SpreadElement))',
          message: 'Write one declaration for each variable.',
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbidImports(
    ['i18n/**'],
    `${ABOVE_LIB}|^(@/|(\\.\\./)+)lib/`,
    'i18n is the lowest layer: it imports neither lib nor React.',
  ),
  forbidImports(['scripts/**'], '^(@/|(\\.\\./)+)e2e/', 'The tests import the scripts, never the other way.'),
  libLayer('*', [...PURE, ...SERVICES]),
  ...PURE.map((name, index) => libLayer(name, PURE.slice(0, index), '|^node:')),
  forbidImports(
    ['lib/migrations/**'],
    '^@/(?!lib/json/)|^(\\.\\./)+(model|parse|check|source|i18n)(/|$)',
    'A migration is frozen, so it imports nothing that a later release may change. Copy what it needs.',
  ),
  ...Object.entries(COMBINED_FEATURES).map(([name, features]) => libLayer(name, [...PURE, ...SERVICES, ...features])),
  forbidImports(
    ['components/**'],
    '^(@/(app|editor|scripts)/|@/components/(?!(ui|forms|viewer|prices|seasons|site-search|stay-search)/)|\\.\\./)',
    'Features do not import each other: compose them in a page, or move what they share to ui/ or lib/.',
  ),
  forbidImports(
    ['components/blocks/**'],
    '^(@/(app|editor|scripts)/|\\.\\./)',
    'Blocks compose features as a page does, but they import no page.',
  ),
);
