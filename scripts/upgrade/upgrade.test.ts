import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles } from '../support/files';
import { RECORD } from './hashes.mjs';
import { apply, finish, lastUpgrade, undo, unfinishedJournal } from './journal';
import { planProduct } from './plan';
import { readRelease } from './release.mjs';

jest.mock('node:fs', () => {
  const real = jest.requireActual('node:fs');
  return { ...real, renameSync: jest.fn(real.renameSync) };
});

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const manifest = (version, more) => json({ name: 'site', version, files: ['lib', 'content', 'public'], ...more });
const lock = (version, more = {}) => json({ packages: { '': {}, 'node_modules/next': { version, ...more } } });

const OLD = {
  'package.json': manifest('1.0.0', { scripts: { start: 'old', gone: 'x' } }),
  'package-lock.json': lock('1'),
  'lib/same.ts': 'same\n',
  'lib/edited.ts': 'one\n',
  'lib/old/gone.ts': 'gone\n',
  'lib/part': 'a file\n',
};
const NEW = {
  'package.json': manifest('2.0.0', { scripts: { start: 'new' } }),
  'package-lock.json': lock('2'),
  'lib/same.ts': 'same\n',
  'lib/edited.ts': 'two\n',
  'lib/new.ts': 'new\n',
  'lib/part/index.ts': 'a folder\n',
};
const HOTEL = { '.env': 'PORT=1', 'content/hotel.json': 'own', 'public/logo.svg': 'own' };

let root, site, packageRoot;
function write(dir, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(`${dir}/${file}`), { recursive: true });
    writeFileSync(`${dir}/${file}`, text);
  }
}
const read = (dir = site) =>
  Object.fromEntries(
    listFiles(dir)
      .filter((file) => file !== RECORD && !file.startsWith('.upgrade/'))
      .map((file) => [file, readFileSync(`${dir}/${file}`, 'utf8')]),
  );
const plan = (overwrite = false) => planProduct({ packageRoot, site, hotelFolders: [`${site}/content`], overwrite });
const named = () => Object.fromEntries([...plan().verdicts].filter(([, verdict]) => verdict !== 'outdated'));

/** The three ways of knowing what a site started with. */
const ORIGINS = {
  'its own record': (record) => write(site, { [RECORD]: record }),
  'a released table': (record) => write(packageRoot, { 'scripts/upgrade/releases/1.0.0.json': record }),
  'the package’s git history': () => {
    const git = 'git -c user.name=Test -c user.email=test@site.example -c commit.gpgsign=false';
    execSync(`git init -q && git add -A && ${git} commit -qm Old`, { cwd: `${root}/old` });
    cpSync(`${root}/old/.git`, `${packageRoot}/.git`, { recursive: true });
  },
};
const knownBy = (origin) => ORIGINS[origin](readRelease(`${root}/old`).record);

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'upgrade-'));
  [site, packageRoot] = [`${root}/site`, `${root}/package`];
  write(`${root}/old`, OLD);
  write(site, { ...OLD, ...HOTEL });
  write(packageRoot, { ...NEW, 'content/hotel.json': 'sample', 'public/film.mp4': 'sample' });
});
afterEach(() => rmSync(root, { recursive: true }));

describe.each(Object.keys(ORIGINS))('a site known by %s', (origin) => {
  beforeEach(() => knownBy(origin));

  test('gets the release’s files, keeps the hotel’s, and then needs nothing', () => {
    expect(named()).toEqual({});
    apply(site, plan().changes);
    expect(read()).toEqual({ ...NEW, ...HOTEL });
    expect(plan().changes).toEqual([]);
  });

  test('is not changed by Windows line ends, or by npm rewriting its lock file', () => {
    write(site, Object.fromEntries(Object.entries(OLD).map(([file, text]) => [file, text.replaceAll('\n', '\r\n')])));
    write(site, { 'package-lock.json': lock('1', { peer: true }) });
    expect(named()).toEqual({});
  });

  test('has its edits named, and they stay unless asked otherwise', () => {
    const edits = { 'lib/edited.ts': 'mine', 'lib/old/gone.ts': 'mine', 'lib/new.ts': 'mine', 'lib/own.ts': 'mine' };
    write(site, edits);
    expect(Object.keys(named())).toEqual(Object.keys(edits).sort());
    apply(site, plan().changes);
    expect(read()).toEqual({ ...NEW, ...HOTEL, ...edits });
    expect([plan().changes, Object.values(named()).includes('conflict')]).toEqual([[], false]);
  });
});

test('a package whose history holds a record and settings, as a sister hotel’s may, leaves the site’s alone', () => {
  write(`${root}/old`, { '.env': HOTEL['.env'], [RECORD]: readRelease(packageRoot).record });
  knownBy('the package’s git history');
  apply(site, plan().changes);
  expect([read(), plan().changes]).toEqual([{ ...NEW, ...HOTEL }, []]);
});

describe('with a record', () => {
  beforeEach(() => knownBy('its own record'));

  test('only what both sides changed is a conflict, and overwriting it keeps a copy', () => {
    write(site, { 'lib/same.ts': 'mine', 'lib/edited.ts': 'mine', 'lib/own.ts': 'mine', 'package-lock.json': '<<<' });
    expect(named()).toEqual({
      'lib/same.ts': 'changed',
      'lib/edited.ts': 'conflict',
      'lib/own.ts': 'added',
      'package-lock.json': 'conflict',
    });
    const journal = apply(site, plan(true).changes);
    expect(read()).toEqual({ ...NEW, ...HOTEL, 'lib/same.ts': 'mine', 'lib/own.ts': 'mine' });
    expect(read(`${journal}/before`)['lib/edited.ts']).toBe('mine');
  });

  test('package.json keeps the hotel’s name and scripts, and takes the rest', () => {
    write(site, { 'package.json': manifest('1.0.0', { name: 'own', scripts: { start: 'old', deploy: 'rsync' } }) });
    expect(named()).toEqual({ 'package.json: name': 'changed', 'package.json: scripts.deploy': 'added' });
    apply(site, plan().changes);
    expect(read()['package.json']).toBe(manifest('2.0.0', { name: 'own', scripts: { start: 'new', deploy: 'rsync' } }));
  });

  test('a deleted file is named and returns, and a program stays executable', () => {
    rmSync(`${site}/lib/same.ts`);
    writeFileSync(`${packageRoot}/lib/run`, '', { mode: 0o755 });
    expect(named()).toEqual({ 'lib/same.ts': 'deleted' });
    apply(site, plan().changes);
    expect([read()['lib/same.ts'], statSync(`${site}/lib/run`).mode & 0o100]).toEqual(['same\n', 0o100]);
  });

  test('an older package is refused', () => {
    write(packageRoot, { 'package.json': manifest('0.9.0') });
    expect(plan).toThrow('The site has release 1.0.0, and this package is the older 0.9.0');
  });

  const MIGRATION = [{ file: '../words/tr.json', contents: 'moved' }, { file: '../words/old.json' }];
  function killedAfter(count) {
    write(root, { 'words/tr.json': 'own', 'words/old.json': 'own' });
    for (let done = 0; done < count; done++)
      renameSync.mockImplementationOnce(jest.requireActual('node:fs').renameSync);
    renameSync.mockImplementationOnce(() => {
      throw new Error('killed');
    });
    expect(() => apply(site, [...plan().changes, ...MIGRATION])).toThrow('killed');
    return unfinishedJournal(site);
  }

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])('a run killed after %i renames can be finished, and undone', (count) => {
    const journal = killedAfter(count);
    if (journal) finish(site, journal);
    else apply(site, [...plan().changes, ...MIGRATION]);
    expect([read(), read(`${root}/words`)]).toEqual([{ ...NEW, ...HOTEL }, { 'tr.json': 'moved' }]);
    undo(site, lastUpgrade(site).journal);
    expect([read(), read(`${root}/words`)]).toEqual([
      { ...OLD, ...HOTEL },
      { 'tr.json': 'own', 'old.json': 'own' },
    ]);
    expect(lastUpgrade(site)).toBeUndefined();
  });

  test('neither finishing nor undoing loses an edit made since', () => {
    const journal = killedAfter(1);
    write(root, { 'words/tr.json': 'edited' });
    expect(() => finish(site, journal)).toThrow('../words/tr.json\n  This file has been edited');
    rmSync(`${root}/words/tr.json`);
    const finished = finish(site, journal);
    write(site, { 'lib/new.ts': 'edited' });
    expect(() => undo(site, finished)).toThrow('lib/new.ts\n  This file has been edited');
  });
});
