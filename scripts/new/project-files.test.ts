import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pinPackage } from './package-source';
import { createProjectFiles } from './project-files';

const COMMIT = 'a'.repeat(40);

let project;
beforeEach(() => (project = mkdtempSync(path.join(tmpdir(), 'project-'))));
afterEach(() => {
  delete process.env.KARCAM_PRODUCT_ROOT;
  rmSync(project, { recursive: true });
});

/** Makes the product look as if npm had installed it from there. */
function installFrom(resolved) {
  process.env.KARCAM_PRODUCT_ROOT = `${project}/node_modules/karcam-site`;
  mkdirSync(process.env.KARCAM_PRODUCT_ROOT, { recursive: true });
  const packages = { 'node_modules/karcam-site': { resolved } };
  writeFileSync(`${project}/node_modules/.package-lock.json`, JSON.stringify({ packages }));
}

test.each([
  ['git+ssh://git@github.com/owner/site.git', 'git+https://github.com/owner/site.git'],
  ['git+ssh://git@git.example:2222/owner/site.git', 'git+ssh://git@git.example:2222/owner/site.git'],
  ['git+ssh://git@git.example:owner/site.git', 'git+ssh://git@git.example:owner/site.git'],
  ['git+ssh://git:secret@git.example/site.git', 'git+ssh://git@git.example/site.git'],
  ['git+https://user:secret@git.example/site.git', 'git+https://git.example/site.git'],
  ['git+https://secret@github.com/owner/site.git', 'git+https://github.com/owner/site.git'],
  ['git+file:///home/me@work/site', 'git+file:///home/me@work/site'],
])('a package from %s is pinned to %s', async (resolved, pinned) => {
  installFrom(`${resolved}#${COMMIT}`);
  expect(await pinPackage()).toEqual({ spec: `${pinned}#${COMMIT}` });
});

test.each([
  [undefined, /no record/],
  ['file:deleted.tgz', /deleted\.tgz does not exist/],
  ['git+https://git.example/site.git#main', /full commit hash/],
])('a package from %s asks for --source', async (resolved, cause) => {
  installFrom(resolved);
  await expect(pinPackage()).rejects.toThrow(new RegExp(`${cause.source}[^]*--source`));
});

test('the hotel’s name, scripts and dependencies are kept', async () => {
  const source = `git+https://git.example/site.git#${COMMIT}`;
  const own = { name: 'aurora', scripts: { deploy: 'rsync' }, dependencies: { clsx: '^2.0.0' } };
  const files = await createProjectFiles({ source, manifest: own });
  const dependencies = { clsx: '^2.0.0', 'karcam-site': source };
  expect(JSON.parse(files.get('package.json'))).toMatchObject({
    name: 'aurora',
    scripts: { deploy: 'rsync', build: 'karcam-site build' },
    dependencies,
  });
  expect(JSON.parse(files.get('package-lock.json')).packages).toMatchObject({
    '': { dependencies },
    'node_modules/karcam-site': { resolved: source },
  });
}, 60_000);
