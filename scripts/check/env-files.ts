import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type WordedProblem } from '@/lib/source/errors';
import { nearest } from '@/lib/model/problems';
import { displayName } from '@/lib/source/folders';
import { SETTING_NAMES } from '@/lib/source/settings';

type Findings = Record<'errors' | 'warnings', WordedProblem[]>;

const ENV_FILES = ['.env', '.env.local'];

/** What Notepad and file managers make of the name ".env". */
const MISNAMED = ['.env.txt', 'env', 'env.txt'];

function bytesOf(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function misspeltNames(file: string, text: string): WordedProblem[] {
  return text.split('\n').flatMap((line, index) => {
    const name = /^\s*(?:export\s+)?([\w-]+)\s*=/.exec(line)?.[1] ?? '';
    const meant = SETTING_NAMES.find((known) => known === `NEXT_PUBLIC_${name}`) ?? nearest(name, SETTING_NAMES);
    if (!meant || meant === name) return [];
    const cause = `The site has no setting "${name}".`;
    return { file, place: `line ${index + 1}`, cause, fix: `Did you mean "${meant}"?` };
  });
}

/** Next passes over a setting that it cannot read, and the site would be built without it. */
export function checkEnvFiles(dir = '.'): Findings {
  const found: Findings = { errors: [], warnings: [] };
  for (const name of ENV_FILES) {
    const [file, bytes] = [displayName(path.join(dir, name)), bytesOf(path.join(dir, name))];
    if (bytes?.includes(0)) {
      const cause = 'The file is saved as UTF-16, so none of its settings is read.';
      found.errors.push({ file, cause, fix: 'Save it as UTF-8. In Notepad: File, Save as, Encoding.' });
    } else if (bytes) found.warnings.push(...misspeltNames(file, bytes.toString()));
  }
  if (bytesOf(path.join(dir, '.env'))) return found;
  for (const file of MISNAMED.map((name) => path.join(dir, name)).filter(bytesOf)) {
    found.errors.push({
      file: displayName(file),
      cause: 'No settings are read from a file of this name.',
      fix: 'Rename it ".env".',
    });
  }
  return found;
}
