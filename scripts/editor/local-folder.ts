// The local editor's API. It mirrors `Host`, and presents the hotel's folders as a git branch.
import pLimit from 'p-limit';
import * as z from 'zod';
import { COMMITS_PER_PAGE, type Commit, type FileEntry } from '@/editor/repository/host';
import { HttpError, findVersion, readVersion, toDiskPath } from './local-files';
import { readCommits, recordDiskChanges, treeAt } from './local-history';
import { saveFiles, undoUnfinishedSave } from './local-save';

/** Every call waits for the one before it, so that none sees half of a save. */
const oneAtATime = pLimit(1);

/** Makes a call that checks its input, which arrives as JSON. */
function defineCall<Input, Output>(
  schema: z.ZodType<Input>,
  run: (input: Input) => Output | Promise<Output>,
): (input: Input) => Promise<Output> {
  return async (input) => {
    const { data, error } = schema.safeParse(input);
    if (error) throw new HttpError(400, z.prettifyError(error));
    return oneAtATime(async () => {
      await undoUnfinishedSave();
      return run(data);
    });
  };
}

/** Files' contents are in Base64. */
export const localApi = {
  getHead: defineCall(z.object({}), recordDiskChanges),

  listFiles: defineCall(z.object({ commitId: z.string() }), ({ commitId }): FileEntry[] => {
    const files = [...treeAt(readCommits(), commitId)].map(([path, sha]) => ({ path, sha }));
    return files.filter(({ path, sha }) => findVersion(path, sha));
  }),

  readFiles: defineCall(z.object({ files: z.array(z.object({ path: z.string(), sha: z.string() })) }), ({ files }) =>
    files.map(({ path, sha }) => readVersion(path, sha).toString('base64')),
  ),

  listCommits: defineCall(z.object({ path: z.string(), page: z.int().min(1) }), ({ path, page }): Commit[] => {
    const isAffected = (name: string): boolean => name === path || name.startsWith(path.replace(/\/?$/, '/'));
    return readCommits()
      .filter(({ changes }) => path === '' || Object.keys(changes).some(isAffected))
      .reverse()
      .slice((page - 1) * COMMITS_PER_PAGE, page * COMMITS_PER_PAGE)
      .map(({ id, parentId, author, date, message }) => ({ id, parentId, author, date, message }));
  }),

  commit: defineCall(
    z.object({
      baseId: z.string(),
      message: z.string(),
      changes: z.array(z.object({ path: z.string(), content: z.string().optional() })),
    }),
    async ({ baseId, message, changes }) => {
      for (const { path } of changes) toDiskPath(path);
      if ((await recordDiskChanges()) !== baseId) throw new HttpError(409, 'The files have changed meanwhile.');
      const files = changes.map(({ path, content }) => ({
        path,
        data: content === undefined ? undefined : Buffer.from(content, 'base64'),
      }));
      return saveFiles(baseId, message, files);
    },
  ),
};

export type LocalApi = typeof localApi;
