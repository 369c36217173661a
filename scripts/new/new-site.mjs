import console from 'node:console';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadTypeScript } from '../upgrade/load.mjs';
import { layOut } from './lay-out.mjs';

/**
 * Every answer is in and checked before the first file is written.
 * @param {Record<string, string>} flags
 */
async function blankFiles(flags) {
  await loadTypeScript();
  const { interview } = await import('./blank/interview.ts');
  return (await import('./blank/files.ts')).blankFiles(await interview(flags));
}

/**
 * `karcam-site new`.
 * @param {string} folder
 * @param {Record<string, any>} flags
 */
export async function newSite(folder, { blank, ...answers } = {}) {
  const [answer] = Object.keys(answers);
  if (answer && !blank) throw new Error(`--${answer} goes only with --blank. Nothing was changed.`);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => name !== '.git'))) {
    throw new Error(`${folder} already exists and is not an empty folder. Nothing was changed.`);
  }
  const files = blank ? await blankFiles(answers) : new Map();
  try {
    layOut(folder, { sample: !blank });
    for (const [name, contents] of files) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), contents);
    }
  } catch (error) {
    throw new Error(`The site could not be written to ${folder}: ${error.message}`, { cause: error });
  }

  // A package that was packed with its scripts switched off has no lock file.
  const install = existsSync(path.join(folder, 'package-lock.json')) ? 'npm ci' : 'npm install';
  console.log(`The new site is in ${folder}. To see it:\n\n  cd "${folder}"\n  ${install} && npm start\n`);
  console.log(
    blank
      ? 'docs/hotel/starting.md shows what to add next.'
      : '"npm run edit" opens the forms in which you make it your hotel’s.',
  );
}
