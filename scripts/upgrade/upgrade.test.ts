import { execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readProductFiles, writeFiles, writeFrozenHotel, writeFullCopy } from '@/e2e/support/released-sites';
import { checkSnapshot } from '@/lib/check';
import { EXPORT_LIST } from '@/lib/hosts';
import { FORMAT_VERSION } from '@/lib/model/snapshot';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { exportList } from '../build/export-list';
import { createLockfile } from '../new/lockfile';
import { listFiles } from '../support/files';
import { upgrade } from './upgrade';

// The real module reads .env only once in a process. These tests set the variables themselves.
jest.mock('@next/env', () => ({ loadEnvConfig: () => {} }));
jest.mock('../support/progress', () => ({ withProgress: (_, work) => work() }));
// These two run npm. e2e/full/upgrade.spec.ts installs from real lock files and packages.
jest.mock('../new/lockfile', () => ({
  createLockfile: jest.fn(async ({ dependencies }) => ({ packages: { '': { dependencies } } })),
}));
jest.mock('../new/package-source', () => ({
  VENDOR_DIR: 'vendor',
  pinPackage: async (source = 'karcam-site-3.0.0.tgz') => {
    if (source.startsWith('git+')) return { spec: source };
    return { spec: `file:vendor/${source}`, file: { name: `vendor/${source}`, contents: Buffer.from(source) } };
  },
}));

const PACKAGE_SITE = [
  ...['.env.example', '.gitea', '.github', '.gitignore', '.gitlab-ci.yml', '.node-version', '.upgrade', 'README.md'],
  ...['content', 'messages', 'package-lock.json', 'package.json', 'vendor'],
];
const BACKUP = '.upgrade/1-applied/before';

const checkout = process.cwd();
let root, site, log;

const text = (file) => readFileSync(path.join(site, file), 'utf8');
const json = (file) => JSON.parse(text(file));
const has = (file) => existsSync(path.join(site, file));
const readAll = () =>
  Object.fromEntries(listFiles(root).map((file) => [file, readFileSync(`${root}/${file}`, 'latin1')]));
const isMigrated = (dir = 'content') => text(`${dir}/site.json`).includes(`"formatVersion": ${FORMAT_VERSION}`);
const editManifest = (edit) => writeFiles(site, { 'package.json': JSON.stringify(edit(json('package.json'))) });

/** Returns what the command printed. */
async function run(options) {
  log.mockClear();
  await upgrade(site, options);
  return log.mock.calls.join('\n');
}

async function expectRefusal(message, options) {
  const before = readAll();
  await expect(run(options)).rejects.toThrow(message);
  expect(readAll()).toEqual(before);
}

beforeEach(() => {
  root = realpathSync(mkdtempSync(path.join(tmpdir(), 'upgrade-')));
  site = path.join(root, 'my hotel');
  log = jest.spyOn(console, 'log').mockImplementation(() => {});
  const folders = { CONTENT_DIR: '', MESSAGES_DIR: '', CACHE_DIR: '', OUT_DIR: '' };
  Object.assign(process.env, folders, { KARCAM_PRODUCT_ROOT: checkout });
});

afterEach(() => {
  process.chdir(checkout);
  rmSync(root, { recursive: true });
});

describe.each([
  { release: '1.0.0', own: [] },
  { release: '2.0.0', own: ['.env', 'public'] },
])('a full copy of release $release', ({ release, own }) => {
  beforeEach(() => writeFullCopy(site, release));

  test('becomes a package site with valid content, the same photos, and the product in the backup', async () => {
    const before = readAll();
    const output = await run();
    expect(readdirSync(site).sort()).toEqual([...PACKAGE_SITE, ...own].sort());
    expect(listFiles(`${site}/.github`)).toEqual(['workflows/publish.yml']);
    expect(json('package.json')).toEqual({
      name: 'hotel-site',
      private: true,
      type: 'module',
      engines: expect.anything(),
      scripts: expect.objectContaining({ start: 'karcam-site start' }),
      dependencies: { 'karcam-site': 'file:vendor/karcam-site-3.0.0.tgz' },
    });
    expect(Object.values(json('package.json').scripts).filter((line) => !line.startsWith('karcam-site '))).toEqual([]);
    expect(checkSnapshot(readSnapshot()).errors).toEqual([]);

    const untouched = Object.entries(before).filter(([file]) =>
      /\/(\.env$|public\/|content\/.*\.(jpg|svg)$)/.test(file),
    );
    expect(readAll()).toMatchObject(Object.fromEntries(untouched));
    expect(text(`${BACKUP}/next.config.ts`)).toBe(readProductFiles(release)['next.config.ts']);
    expect(output).toMatch(/To move to the backup:[^]*\n {2}lib\n[^]*no longer apply[^]*npm install && npm start/);
    expect(output).not.toMatch(/your own text|Your change|will fail/);
  });

  test('is not touched by a dry run or a second run, and comes back byte for byte', async () => {
    const before = readAll();
    expect(await run({ dryRun: true })).toContain('replace content/site.json\n');
    expect(readAll()).toEqual(before);
    await run();
    const after = readAll();
    expect(await run()).toContain('The site is up to date. Nothing was changed.');
    expect(await run({ undo: true, dryRun: true })).toContain('  content/site.json\n');
    expect(readAll()).toEqual(after);
    await run({ undo: true });
    expect(readAll()).toEqual(before);
  });
});

describe('in a full copy', () => {
  beforeEach(() => writeFullCopy(site, '2.0.0'));

  test('the hotel’s own files, README text and workflows stay', async () => {
    const workflow = text('.github/workflows/publish.yml').replace('17 0 * * *', '5 22 * * *');
    const own = {
      'CHANGELOG.md': 'Our changes',
      'README.md': `${text('README.md')}Call Vroni first.\n`,
      'deploy.sh': 'rsync',
      'notes/todo.txt': 'Paint the barn',
      '.github/workflows/backup.yml': 'name: Backup',
      '.github/workflows/publish.yml': workflow,
    };
    writeFiles(site, { ...own, 'lib/ours.ts': 'Our code' });
    expect(await run()).toMatch(/stay as they are.*\n {2}README.md .*\n {2}.github\/workflows\/publish.yml .*\n\n/);
    for (const [file, contents] of Object.entries(own)) expect(text(file)).toBe(contents);
    expect(text(`${BACKUP}/lib/ours.ts`)).toBe('Our code');
  });

  test('package.json keeps the hotel’s name, scripts and packages, and an edited product script is named', async () => {
    editManifest((manifest) => ({
      ...manifest,
      name: 'zirbenhof',
      version: '7.0.0',
      author: 'Vroni',
      scripts: { ...manifest.scripts, deploy: 'sh deploy.sh', build: 'next build && echo done' },
      dependencies: { ...manifest.dependencies, dayjs: '^1.0.0' },
      devDependencies: { ...manifest.devDependencies, wrangler: '^4.0.0' },
    }));
    const lockfile = json('package-lock.json');
    expect(await run()).toContain('scripts of the product no longer apply:\n  build\n');
    const { dependencies, devDependencies, ...rest } = json('package.json');
    expect(rest).toMatchObject({ name: 'zirbenhof', author: 'Vroni' });
    expect(rest.scripts).toMatchObject({ deploy: 'sh deploy.sh', build: 'karcam-site build' });
    expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(['dayjs', 'karcam-site', 'wrangler']);
    expect(createLockfile).toHaveBeenLastCalledWith(expect.anything(), expect.anything(), lockfile);
  });

  test('the hotel’s added and changed files are named, and so are its scripts that will fail', async () => {
    // The fixture's record has the release's real hashes, which its stubs do not match.
    writeFiles(site, { 'docs/images/editor.en.jpg': Buffer.from([0, 255, 13, 10]) });
    const { hashes } = json('.karcam-site.json');
    const stubs = Object.keys(hashes).filter((file) => !file.startsWith('.github/'));
    const gitHashes = execSync('git hash-object --no-filters --stdin-paths', { cwd: site, input: stubs.join('\n') });
    for (const [index, hash] of gitHashes.toString().trim().split('\n').entries())
      hashes[stubs[index]] = hash.slice(0, 12);
    writeFiles(site, { '.karcam-site.json': JSON.stringify({ hashes }) });
    writeFiles(site, {
      'scripts/sync-rates.ts': 'Ours',
      'lib/blog/cards.ts': 'Changed',
      'styles/base.css': text('styles/base.css').replaceAll('\n', '\r\n'),
      '.next/BUILD_ID': '',
      'next-env.d.ts': '',
      'i18n/interface/en.d.json.ts': '',
    });
    const own = {
      sync: 'tsx ./scripts/sync-rates.ts',
      deploy: 'npm run lint && ls',
      upload: 'npm run build && ls docs',
    };
    editManifest((manifest) => ({ ...manifest, scripts: { ...manifest.scripts, ...own } }));
    const output = await run();
    expect(output).toContain('which move to the backup:\n  lib/blog/cards.ts\n  scripts/sync-rates.ts\n\n');
    expect(output).toContain('will fail:\n  sync\n  deploy\n\n');
  });

  test('the hotel’s own postinstall runs after the product’s, which a later upgrade does not add again', async () => {
    editManifest((manifest) => ({ ...manifest, scripts: { ...manifest.scripts, postinstall: 'echo mine' } }));
    await run();
    await run({ source: 'karcam-site-3.1.0.tgz' });
    expect(json('package.json').scripts.postinstall).toBe('karcam-site schemas && echo mine');
  });

  test('the schemas are one line of a dry run, and the printed command takes them out of git', async () => {
    writeFiles(site, { 'content/schemas/a.schema.json': '{}', 'content/schemas/b.schema.json': '{}' });
    const commit = 'git -c user.name=Test -c user.email=test@example.com commit -qm Schemas';
    execSync(`git init -q && git add content/schemas && ${commit}`, { cwd: site });
    expect((await run({ dryRun: true })).match(/remove .*schemas.*/g)).toEqual(['remove  content/schemas/']);
    const [command] = /git rm .*/.exec(await run());
    writeFiles(site, { 'content/schemas/a.schema.json': '{ "title": "Installed" }' });
    execSync(`${command} && git add content`, { cwd: site });
    expect(execSync('git ls-files content/schemas', { cwd: site }).toString()).toBe('');
  });

  test('a rewritten file keeps its line ends', async () => {
    const files = ['content/site.json', 'package.json', '.gitignore'];
    for (const file of files) writeFiles(site, { [file]: text(file).replaceAll('\n', '\r\n') });
    await run();
    expect(isMigrated()).toBe(true);
    for (const file of files) expect(text(file)).not.toMatch(/[^\r]\n|\r\r/);
    expect(text('content/faq.json')).not.toContain('\r');
  });

  test('git gets the package file, and neither the backup nor anything that it ignored', async () => {
    writeFiles(site, { '.gitignore': `${text('.gitignore')}/private/`, 'private/a.txt': '', 'old.tgz': '' });
    await run();
    const listed = execSync('git init -q && git ls-files --others --exclude-standard', { cwd: site }).toString();
    expect(listed).toContain('vendor/karcam-site-3.0.0.tgz\n');
    expect(listed).not.toMatch(/^(\.upgrade|private|old\.tgz|\.env$)/m);
  });

  test('Windows line ends are no edit', async () => {
    writeFiles(site, { 'README.md': text('README.md').replaceAll('\n', '\r\n') });
    await run();
    expect(text('README.md')).toMatch(/^# The hotel's website/);
    writeFiles(site, { 'README.md': text('README.md').replaceAll('\r\n', '\n') });
    expect(await run({ undo: true })).toContain('undone');
  });

  test('folders that the settings name stay, inside a product folder or outside the site', async () => {
    renameSync(`${site}/content`, `${site}/e2e/fixtures/ours`);
    renameSync(`${site}/messages`, `${root}/words`);
    Object.assign(process.env, { CONTENT_DIR: 'e2e/fixtures/ours', MESSAGES_DIR: '../words' });
    const before = readAll();
    await run();
    expect(listFiles(`${site}/e2e`).filter((file) => !file.startsWith('fixtures/ours/'))).toEqual([]);
    expect(checkSnapshot(readSnapshot()).errors).toEqual([]);
    await run({ undo: true });
    expect(readAll()).toEqual(before);
  });

  test('content that is a link into a product folder stays', async () => {
    renameSync(`${site}/content`, `${site}/docs/ours`);
    symlinkSync('docs/ours', `${site}/content`);
    await run();
    expect(readdirSync(`${site}/docs`)).toEqual(['ours']);
    expect(isMigrated()).toBe(true);
  });

  test('the code of the running release, pulled over older content, moves to the backup too', async () => {
    for (const file of ['package.json', 'README.md', 'CHANGELOG.md']) {
      writeFiles(site, { [file]: readFileSync(path.join(checkout, file)) });
    }
    expect(await run()).not.toMatch(/your own text|Your change/);
    expect(readdirSync(site).sort()).toEqual([...PACKAGE_SITE, '.env', 'public'].sort());
    const { dependencies, devDependencies, scripts } = json('package.json');
    expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(['karcam-site']);
    expect(scripts).not.toHaveProperty('prepare');
  });

  test('the checkout that the command runs from has only its content migrated', async () => {
    process.env.KARCAM_PRODUCT_ROOT = site;
    expect(await run()).toContain('migrates only the content');
    for (const [file, contents] of Object.entries(readProductFiles('2.0.0'))) expect(text(file)).toBe(contents);
    expect(isMigrated()).toBe(true);
  });

  test('the editor’s history leaves the cache, except in a dry run, and returns with an undo', async () => {
    writeFiles(site, { '.cache/editor/versions/abc/1700': 'Earlier' });
    const before = readAll();
    await run({ dryRun: true });
    expect(readAll()).toEqual(before);
    await run();
    expect(text('content/.editor-history/abc/1700')).toBe('Earlier');
    expect(text('content/.editor-history/.gitignore')).toBe('*\n');
    expect(has('.cache/editor')).toBe(false);
    await run({ undo: true });
    expect(readAll()).toEqual(before);
  });

  test('a backup of release 2.0.0’s command is left alone, and its interrupted run stops the upgrade', async () => {
    const old = '.upgrade/2027-01-01T10-00-00-000Z';
    writeFiles(site, { [`${old}/files.json`]: '["README.md"]', [`${old}/before/README.md`]: 'Release 1' });
    const before = readAll();
    await expectRefusal('There is no upgrade to undo.', { undo: true });
    await run();
    await run({ undo: true });
    expect(readAll()).toEqual(before);
    renameSync(`${site}/${old}`, `${site}/${old}.applying`);
    await expectRefusal('An upgrade by release 2.0.0 was interrupted.');
  });

  test('an undo refuses to lose later work, but not what npm wrote', async () => {
    await run();
    const migrated = text('content/site.json');
    writeFiles(site, { 'content/site.json': `// Edited\n${migrated}`, 'docs/ours.md': 'New' });
    await expectRefusal(/^content\/site.json\n[^]*^docs\n/m, { undo: true });
    rmSync(`${site}/docs`, { recursive: true });
    const installed = { 'package-lock.json': '{}', 'content/schemas/site.schema.json': '{}' };
    writeFiles(site, { ...installed, 'content/site.json': migrated, 'content/rooms/new.json': 'Added' });
    await run({ undo: true });
    expect(text('package-lock.json')).toBe(readProductFiles('2.0.0')['package-lock.json']);
    expect(text('content/rooms/new.json')).toBe('Added');
  });

  test.each([
    { file: 'content/site.json', contents: '{ "formatVersion": 2, "languages": [' },
    { file: 'content/site.json', contents: '{ "formatVersion": 99 }' },
    { file: 'package.json', contents: '<<<<<<< HEAD' },
  ])('$file with $contents stops the upgrade', async ({ file, contents }) => {
    writeFiles(site, { [file]: contents });
    await expectRefusal(new RegExp(`${file}[^]*Nothing was changed`));
  });

  test('a newer release is not downgraded', async () => {
    editManifest((manifest) => ({ ...manifest, version: '10.0.0' }));
    await expectRefusal('The site is on release 10.0.0');
  });
});

test('release 1.0.0’s export gets the list of its built files, and the hotel’s own editor folder stays', async () => {
  writeFullCopy(site, '1.0.0');
  const built = ['_next/static/a.js', 'nginx.conf', 'tr.html', 'tr.txt', 'tr/__next._tree.txt', 'logo.svg'];
  for (const file of [...built, 'prices.pdf', 'tr/own.html']) writeFiles(site, { [`out/${file}`]: '' });
  writeFiles(site, { 'public/logo.svg': '', 'editor/notes.txt': '' });
  await run();
  expect(text(`out/${EXPORT_LIST}`)).toBe(exportList(built));
  expect(has('editor/notes.txt')).toBe(true);
});

describe('a folder with only the hotel’s files', () => {
  beforeEach(async () => {
    writeFrozenHotel(site, '2.0.0');
    await run();
  });

  test('becomes a package site', () => {
    expect(readdirSync(site).sort()).toEqual([...PACKAGE_SITE, '.env', 'public'].sort());
    expect(isMigrated()).toBe(true);
  });

  test('then takes another package, and keeps what the hotel changed or deleted', async () => {
    editManifest((manifest) => ({ ...manifest, scripts: { ...manifest.scripts, build: 'karcam-site build && ls' } }));
    rmSync(`${site}/.gitlab-ci.yml`);
    writeFiles(site, { 'vendor/ours.tgz': '' });
    await run({ source: 'karcam-site-3.1.0.tgz' });
    expect(listFiles(`${site}/vendor`)).toEqual(['karcam-site-3.1.0.tgz', 'ours.tgz']);
    await run({ source: 'git+https://git.example/site.git#abc' });
    expect(listFiles(`${site}/vendor`)).toEqual(['ours.tgz']);
    expect(json('package.json')).toMatchObject({
      scripts: { build: 'karcam-site build && ls' },
      dependencies: { 'karcam-site': 'git+https://git.example/site.git#abc' },
    });
    expect(has('.gitlab-ci.yml')).toBe(false);
  });

  test('then gets a later release’s unedited files, and is told of an edited one only if that is outdated', async () => {
    const installed = 'node_modules/karcam-site';
    const workflow = text('.github/workflows/publish.yml');
    const readme = text('README.md');
    writeFiles(site, {
      [`${installed}/.github/workflows/publish.yml`]: 'Earlier',
      '.github/workflows/publish.yml': 'Earlier',
      [`${installed}/scripts/new/template/README.md`]: 'Earlier',
      'README.md': 'Earlier',
      [`${installed}/.env.example`]: 'Earlier',
      '.env.example': 'Ours',
      [`${installed}/.node-version`]: text('.node-version'),
      '.node-version': 'Ours',
    });
    const output = await run({ source: 'karcam-site-3.0.1.tgz' });
    const files = ['.github/workflows/publish.yml', 'README.md', '.env.example', '.node-version'];
    expect(files.map(text)).toEqual([workflow, readme, 'Ours', 'Ours']);
    expect(output).toContain(`:\n  .env.example (compare ${installed}/.env.example)\n\n`);
  });

  test('is not changed again after npm has rewritten its lock file', async () => {
    writeFiles(site, { 'package-lock.json': '{ "packages": {} }' });
    expect(await run()).toContain('up to date');
  });

  test('is not downgraded', async () => {
    const packages = { 'node_modules/karcam-site': { version: '10.0.0' } };
    writeFiles(site, { 'package-lock.json': JSON.stringify({ packages }) });
    await expectRefusal('The site is on release 10.0.0');
  });

  test('has older content migrated by its own installed command, which leaves the dependency alone', async () => {
    rmSync(`${site}/content`, { recursive: true });
    writeFrozenHotel(site, '2.0.0');
    writeFiles(site, { 'node_modules/karcam-site/package.json': '{ "version": "3.0.0" }' });
    process.env.KARCAM_PRODUCT_ROOT = `${site}/node_modules/karcam-site`;
    const manifest = text('package.json');
    expect(await run({ source: 'karcam-site-3.1.0.tgz' })).not.toContain('npm install');
    expect(isMigrated()).toBe(true);
    expect(text('package.json')).toBe(manifest);
  });
});

test('a folder that is missing, or is no site, is refused', async () => {
  await expectRefusal('There is no such folder.');
  mkdirSync(site);
  writeFiles(site, { 'package.json': '{}', 'app/[locale]/page.tsx': '' });
  await expectRefusal('This is not the folder of a site.');
});
