// Works out from esbuild's output which files the editor's page should ask for at once.
import path from 'node:path';
import type { Metafile } from 'esbuild';
import type { EditorLanguage } from '@/editor/languages';
import type { Repository } from '@/editor/setup';
import { productPath } from '@/lib/source/product-root';

/** URLs from the root of the editor's host. Each has a hash in its name. */
export interface PageFiles {
  script: string;
  styleSheet: string;
  checkWorker: string;
  catalogues: Record<EditorLanguage, string>;
  /** The scripts that the first screen needs with this git server. */
  listFirstScripts(backend: Repository['backend']): string[];
  formScripts: string[];
}

export function findPageFiles({ outputs }: Metafile, outdir: string, catalogues: PageFiles['catalogues']): PageFiles {
  const toUrl = (file = ''): string => `/${path.relative(outdir, productPath(file)).replaceAll(path.sep, '/')}`;
  const findOutput = (source: string): string =>
    Object.keys(outputs).find((file) => file.endsWith('.js') && outputs[file]?.entryPoint === source) ?? '';

  /** The outputs of these source files, and all that they import statically. */
  function withImports(...sources: string[]): string[] {
    const files = new Set(sources.map(findOutput));
    // The loop also visits the files that are added to the set while it runs.
    for (const file of files) {
      const imports = outputs[file]?.imports.filter(({ kind }) => kind === 'import-statement') ?? [];
      for (const imported of imports) files.add(imported.path);
    }
    return [...files].map(toUrl);
  }

  const main = findOutput('editor/main.ts');
  return {
    script: toUrl(main),
    styleSheet: toUrl(outputs[main]?.cssBundle),
    checkWorker: toUrl(findOutput('editor/entries/check-worker.ts')),
    catalogues,
    listFirstScripts: (backend) =>
      withImports('editor/main.ts', 'editor/app/app.tsx', `editor/repository/hosts/${backend}.ts`),
    formScripts: withImports('editor/no-eval.ts', 'editor/entry/entry-screen.tsx'),
  };
}
