import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeFiles } from '@/e2e/support/released-sites';
import { listFiles } from '../support/files';
import { planMigration } from './content-changes';
import { planProject } from './project-changes';
import { upgrade } from './upgrade';

/** How many file operations succeed before the process "dies". After that, every one fails. */
let mockOperationsLeft = Infinity;

jest.mock('node:fs', () => {
  const fs = jest.requireActual('node:fs');
  // What an operation that is not atomic leaves behind when it is cut off in the middle.
  const halfDone = {
    writeFileSync: (file) => fs.writeFileSync(file, 'torn'),
    copyFileSync: (_, file) => fs.writeFileSync(file, 'torn'),
    rmSync: (dir, options) => {
      if (!options?.recursive || !fs.existsSync(dir)) return;
      for (const name of fs.readdirSync(dir, { recursive: true })) {
        if (name.endsWith('.json')) fs.rmSync(`${dir}/${name}`);
      }
    },
  };
  const mortal = ['writeFileSync', 'copyFileSync', 'renameSync', 'rmSync', 'rmdirSync', 'mkdirSync'].map((name) => [
    name,
    (...args) => {
      if (mockOperationsLeft-- > 0) return fs[name](...args);
      halfDone[name]?.(...args);
      throw new Error('killed');
    },
  ]);
  return { ...fs, ...Object.fromEntries(mortal) };
});
// The real module reads .env only once in a process. These tests set the variables themselves.
jest.mock('@next/env', () => ({ loadEnvConfig: () => {} }));
jest.mock('../support/progress', () => ({ withProgress: (_, work) => work() }));
// A small plan with every kind of change keeps the number of operations, and so of runs, low.
jest.mock('./content-changes', () => ({ planMigration: jest.fn(), planHistoryMove: () => [] }));
jest.mock('./project-changes', () => ({ planProject: jest.fn(), assertNoDowngrade: () => {} }));

const BEFORE = {
  'site/content/site.json': 'old',
  'site/content/gone/list.json': 'old',
  'site/e2e/own/hotel.json': 'own',
  'site/e2e/support/test.ts': 'product',
  'site/lib/index.ts': 'product',
  'words/tr.json': 'old',
};
const AFTER = {
  'site/content/site.json': 'new',
  'site/content/rooms/attic.json': 'new',
  'site/e2e/own/hotel.json': 'own',
  'words/tr.json': 'new',
};

const checkout = process.cwd();
let root;
const read = (dir = root) =>
  Object.fromEntries(listFiles(dir).map((file) => [file, readFileSync(path.join(dir, file), 'utf8')]));
const readWithoutBackup = () =>
  Object.fromEntries(Object.entries(read()).filter(([file]) => !file.startsWith('site/.upgrade/')));
const run = (options) => upgrade(path.join(root, 'site'), options);

function reset() {
  process.chdir(checkout);
  rmSync(root, { recursive: true });
  writeFiles(root, BEFORE);
}

/** Returns whether the run was still going after that many file operations. */
async function isKilledAfter(operations, options) {
  mockOperationsLeft = operations;
  try {
    await run(options);
    return false;
  } catch (error) {
    if (error.message !== 'killed') throw error;
    return true;
  } finally {
    mockOperationsLeft = Infinity;
  }
}

beforeEach(() => {
  root = realpathSync(mkdtempSync(path.join(tmpdir(), 'backup-')));
  reset();
  Object.assign(process.env, { CONTENT_DIR: '', MESSAGES_DIR: '', OUT_DIR: '', KARCAM_PRODUCT_ROOT: checkout });
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const isOld = () => readFileSync('content/site.json', 'utf8') === 'old';
  const changes = [
    { file: 'content/site.json', contents: 'new' },
    { file: 'content/gone/list.json' },
    { file: 'content/rooms/attic.json', contents: 'new' },
    { file: '../words/tr.json', contents: 'new' },
  ];
  planMigration.mockImplementation(() => (isOld() ? changes : []));
  planProject.mockImplementation(() => ({ changes: [], moves: isOld() ? ['lib', 'e2e/support'] : [], notes: [] }));
});

afterEach(() => {
  process.chdir(checkout);
  rmSync(root, { recursive: true });
});

test('an upgrade that is killed at any file operation can be repeated, and then undone', async () => {
  let operations = 0;
  for (; await isKilledAfter(operations); operations++) {
    await run();
    expect(readWithoutBackup()).toEqual(AFTER);
    await run({ undo: true });
    expect(read()).toEqual(BEFORE);
  }
  expect(operations).toBeGreaterThan(30);
});

test('an upgrade that is killed at any file operation has changed nothing, or can be undone at once', async () => {
  for (let operations = 0; await isKilledAfter(operations); operations++) {
    await run({ undo: true }).catch((error) => expect(error.message).toContain('There is no upgrade to undo.'));
    expect(readWithoutBackup()).toEqual(BEFORE);
    reset();
  }
});

test.each([
  { next: 'an undo', options: { undo: true }, result: BEFORE },
  { next: 'an upgrade', options: {}, result: AFTER },
])('an undo that is killed at any file operation can be followed by $next', async ({ options, result }) => {
  let operations = 0;
  await run();
  for (; await isKilledAfter(operations, { undo: true }); operations++) {
    await run(options);
    expect(readWithoutBackup()).toEqual(result);
    await run();
  }
  expect(operations).toBeGreaterThan(15);
});

test('an interrupted upgrade is neither finished over a later edit, nor touched by a dry run', async () => {
  for (let operations = 0; read()['site/content/site.json'] === 'old'; operations++) {
    reset();
    await isKilledAfter(operations);
  }
  writeFiles(root, { 'words/tr.json': 'edited' });
  const interrupted = read();
  await run({ dryRun: true });
  await expect(run()).rejects.toThrow('../words/tr.json\n  This was edited');
  expect(read()).toEqual(interrupted);
});

test('upgrades are undone one at a time, the newest first', async () => {
  await run();
  planMigration.mockReturnValueOnce([{ file: 'content/site.json', contents: 'newer' }]);
  await run();
  await run({ undo: true });
  expect(readWithoutBackup()).toEqual(AFTER);
  await run({ undo: true });
  expect(read()).toEqual(BEFORE);
});
