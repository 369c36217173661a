import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type FormattedDiagnostic } from '@/lib/source/errors';
import { findClosestMatch } from '@/lib/model/diagnostics';
import { displayName } from '@/lib/source/folders';
import { SETTING_NAMES } from '@/lib/source/settings';

type EnvDiagnostics = Record<'errors' | 'warnings', FormattedDiagnostic[]>;

const ENV_FILES = ['.env', '.env.local'];

/** Names that Notepad and file managers give to a file that was meant to be ".env". */
const MISNAMED = ['.env.txt', 'env', 'env.txt'];

function readIfPossible(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function findMisspelledNames(file: string, text: string): FormattedDiagnostic[] {
  return text.split('\n').flatMap((line, index) => {
    const name = /^\s*(?:export\s+)?([\w-]+)\s*=/.exec(line)?.[1] ?? '';
    const suggestion =
      SETTING_NAMES.find((known) => known === `NEXT_PUBLIC_${name}`) ?? findClosestMatch(name, SETTING_NAMES);
    if (!suggestion || suggestion === name) return [];
    const cause = `The site has no setting "${name}".`;
    return { file, place: `line ${index + 1}`, cause, fix: `Did you mean "${suggestion}"?` };
  });
}

/** Next silently ignores a setting that it cannot read, so the site would be built without it. */
export function checkEnvFiles(dir = '.'): EnvDiagnostics {
  const diagnostics: EnvDiagnostics = { errors: [], warnings: [] };
  for (const name of ENV_FILES) {
    const file = displayName(path.join(dir, name));
    const bytes = readIfPossible(path.join(dir, name));
    if (bytes?.includes(0)) {
      const cause = 'The file is saved as UTF-16, so none of its settings is read.';
      diagnostics.errors.push({ file, cause, fix: 'Save it as UTF-8. In Notepad: File, Save as, Encoding.' });
    } else if (bytes) diagnostics.warnings.push(...findMisspelledNames(file, bytes.toString()));
  }
  if (readIfPossible(path.join(dir, '.env'))) return diagnostics;
  for (const file of MISNAMED.map((name) => path.join(dir, name)).filter(readIfPossible)) {
    const cause = 'No settings are read from a file of this name.';
    diagnostics.errors.push({ file: displayName(file), cause, fix: 'Rename it ".env".' });
  }
  return diagnostics;
}
