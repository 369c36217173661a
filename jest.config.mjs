import nextJest from 'next/jest.js';
import { assembleResort } from './e2e/support/resort.mjs';

await assembleResort();

const withNext = nextJest({ dir: './' })({
  testMatch: ['<rootDir>/{app,components,editor,i18n,lib,scripts}/**/*.test.{ts,tsx}'],
  // Jest would leave one core idle, which is half of a small machine.
  maxWorkers: '100%',
  testTimeout: 30_000,
  // Looking up a global is slow in Jest's sandbox, so the busiest ones are passed to each module.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'RegExp', 'Set', 'String', 'Symbol'],
  setupFiles: ['<rootDir>/e2e/support/jest-settings.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.next', '<rootDir>/.cache', '<rootDir>/.upgrade'],
  moduleNameMapper: {
    '^(.*)\\?inline$': '$1',
    '^@/(.*)$': '<rootDir>/$1',
    '^\\./loaded-messages$': '<rootDir>/e2e/support/jest-editor-messages.ts',
    // As in next.config.ts: messages arrive compiled.
    '^use-intl/format-message$': 'use-intl/format-message/format-only',
  },
});

/** These ship only as ES modules, which Jest must transform. */
const ES_MODULES = [
  'next-intl',
  'use-intl',
  '@eloqnt',
  '@formatjs',
  'intl-messageformat',
  'marked',
  'node-diff3',
  '@exodus',
  'fontkit',
  'linebreak',
  'png-js',
  'brotli',
  'dfa',
  'restructure',
  'unicode-properties',
  'unicode-trie',
  '@noble',
  '@sindresorhus',
  'escape-string-regexp',
  '@clack',
  'sisteransi',
  'fast-wrap-ansi',
  'fast-string-width',
  'fast-string-truncated-width',
  'p-limit',
  'yocto-queue',
  'country-to-currency',
  '@octokit',
  'before-after-hook',
  'universal-user-agent',
  'content-type',
  'oauth4webapi',
];

export default async () => {
  const config = await withNext();
  return {
    ...config,
    // The first pattern that matches a file wins.
    transform: { '\\.entry\\.ts$': '<rootDir>/e2e/support/jest-inline-script.mjs', ...config.transform },
    transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join('|')})/)`],
  };
};
