// The files of a site that are not the hotel's content. `new` and `upgrade` both write them.
import { readFileSync } from 'node:fs';
import { productPath } from '@/lib/source/product-root';
import { createLockfile, type Lockfile } from './lockfile';
import { PACKAGE_NAME, readProductManifest, type Manifest } from './manifest';
import { pinPackage } from './package-source';

export interface ProjectOptions {
  /** A package file, or a git URL with its commit. By default, where the running package came from. */
  source?: string;
  /** The hotel's own part of package.json. All of it is kept, and its scripts win over the product's. */
  manifest?: Manifest;
  /** The site's present package-lock.json. */
  lockfile?: Lockfile;
}

const COMMANDS = [
  'start',
  'dev',
  'build',
  'export',
  'edit',
  'build:editor',
  'check',
  'check:launch',
  'booking:links',
  'publish:site',
  'translations:export',
  'translations:import',
];

/** Each file of a site that is a plain copy, and the product's file that it is a copy of. */
export const COPIED_FILES = {
  'README.md': 'scripts/new/template/README.md',
  // npm would not pack a file named .gitignore.
  '.gitignore': 'scripts/new/template/gitignore',
  '.env.example': '.env.example',
  '.node-version': '.node-version',
  '.github/workflows/publish.yml': '.github/workflows/publish.yml',
  '.gitea/workflows/publish.yml': '.gitea/workflows/publish.yml',
  '.gitlab-ci.yml': '.gitlab-ci.yml',
};

function createManifest(spec: string, own: Manifest = {}): Manifest {
  const scripts = Object.fromEntries(COMMANDS.map((command) => [command, `${PACKAGE_NAME} ${command}`]));
  const writeSchemas = `${PACKAGE_NAME} schemas`;
  let postinstall = own.scripts?.postinstall || writeSchemas;
  if (!postinstall.includes(writeSchemas)) postinstall = `${writeSchemas} && ${postinstall}`;
  return {
    name: 'hotel-site',
    private: true,
    engines: readProductManifest().engines,
    ...own,
    scripts: { ...scripts, ...own.scripts, postinstall },
    dependencies: { ...own.dependencies, [PACKAGE_NAME]: spec },
  };
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Returns each file's contents by its path in the site. It writes nothing there. */
export async function createProjectFiles(options: ProjectOptions = {}): Promise<Map<string, string | Buffer>> {
  const pinned = await pinPackage(options.source);
  const manifest = createManifest(pinned.spec, options.manifest);
  const files = new Map<string, string | Buffer>();
  files.set('package.json', toJson(manifest));
  files.set('package-lock.json', toJson(await createLockfile(manifest, pinned, options.lockfile)));
  if (pinned.file) files.set(pinned.file.name, pinned.file.contents);
  for (const [name, original] of Object.entries(COPIED_FILES)) {
    files.set(name, readFileSync(productPath(original), 'utf8'));
  }
  return files;
}
