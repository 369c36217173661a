import { originOf } from '@/lib/migrations';
import { problem, type Problem } from '@/lib/model/problems';
import type { Snapshot } from '@/lib/model/snapshot';
import { groupBy } from '@/lib/model/values';
import { parseFrontMatter } from '@/lib/parse/front-matter';
import { parseJson, type DataSource } from '@/lib/parse/json-source';
import { withRenaming } from './file-names';

/** Problems as the hotel meets them: in its own files, with their lines, each once, file by file and from the top. */
export function locate(
  original: Snapshot,
  migrated: Snapshot,
  problems: readonly Problem[],
  most = Infinity,
): Problem[] {
  const sources = new Map<string, DataSource>();

  function lineOf({ file, path, line }: Problem): number | undefined {
    const text = original.texts.get(file);
    if (line || !path || text === undefined) return line;
    const source = sources.get(file) ?? (file.endsWith('.md') ? parseFrontMatter : parseJson)(file, text);
    sources.set(file, source);
    return source.lineOf(path);
  }

  const told = groupBy(problems, ({ file }) => file).flatMap((own) => {
    const more = own.length > most ? [problem('moreProblems', { file: own[0].file })] : [];
    return [...own.slice(0, most), ...more];
  });
  const located = told
    // What went wrong while reading is already told of the hotel's own files.
    .map((found) => (migrated.problems.includes(found) ? found : { ...found, ...originOf(migrated, found) }))
    .map((found) => withRenaming(original, { ...found, line: lineOf(found) }));
  const rank = ({ code, line = 0 }: Problem): number => (code === 'moreProblems' ? Number.MAX_SAFE_INTEGER : line);
  const distinct = new Map(located.map((found) => [JSON.stringify(found), found]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file, 'en') || rank(a) - rank(b));
}
