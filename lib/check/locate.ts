import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';
import { groupBy } from '@/lib/model/values';
import { parseFrontMatter } from '@/lib/parse/front-matter';
import { parseJson, type DataSource } from '@/lib/parse/json-source';
import { suggestRename } from './file-names';

function limitEachFile(diagnostics: readonly Diagnostic[], limit: number): Diagnostic[] {
  return groupBy(diagnostics, ({ file }) => file).flatMap((group) =>
    group.length > limit
      ? [...group.slice(0, limit), createDiagnostic('tooManyErrors', { file: group[0].file })]
      : group,
  );
}

/** The note that a file has more diagnostics comes after all of its others. */
function positionInFile({ code, line = 0 }: Diagnostic): number {
  return code === 'tooManyErrors' ? Number.MAX_SAFE_INTEGER : line;
}

/** Prepares diagnostics for display: adds their line numbers, removes duplicates, and sorts them by file and line. */
export function locate(snapshot: Snapshot, diagnostics: readonly Diagnostic[], limitPerFile = Infinity): Diagnostic[] {
  const sources = new Map<string, DataSource>();

  function findLine({ file, path, line }: Diagnostic): number | undefined {
    const text = snapshot.texts.get(file);
    if (line || !path || text === undefined) return line;
    const parse = file.endsWith('.md') ? parseFrontMatter : parseJson;
    const source = sources.get(file) ?? parse(file, text);
    sources.set(file, source);
    return source.lineOf(path);
  }

  const located = limitEachFile(diagnostics, limitPerFile).map((diagnostic) =>
    suggestRename(snapshot, { ...diagnostic, line: findLine(diagnostic) }),
  );
  const distinct = new Map(located.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  return [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || positionInFile(a) - positionInFile(b),
  );
}
