// A git branch in memory, with the rule that matters to the editor: a commit needs the newest commit as its base.
import { createHash } from 'node:crypto';
import { COMMITS_PER_PAGE, HostError, type Commit, type Host } from '@/editor/repository/host';

const hash = (data: Buffer): string => createHash('sha1').update(data).digest('hex');

export function createMemoryBranch(files: Record<string, string | Buffer>) {
  const blobs = new Map<string, Buffer>();
  const commits: (Commit & { tree: Map<string, string>; paths: string[] })[] = [];
  const head = () => commits.at(-1);

  function add(author: string, changes: [string, Buffer | undefined][], message = ''): string {
    const tree = new Map(head()?.tree);
    for (const [path, data] of changes) {
      if (data) blobs.set(hash(data), data);
      if (data) tree.set(path, hash(data));
      else tree.delete(path);
    }
    const id = `commit-${commits.length}`;
    const date = new Date().toISOString();
    commits.push({ id, parentId: head()?.id, author, date, message, tree, paths: changes.map(([path]) => path) });
    return id;
  }
  add(
    'IT',
    Object.entries(files).map(([path, data]) => [path, Buffer.from(data)]),
  );

  /** `beforeCall` can delay a request, or throw to make it fail. */
  function connect(author: string, beforeCall: (name: string) => unknown = () => undefined): Host {
    const host: Host = {
      getUser: async () => ({ name: author, canWrite: true }),
      getHead: async () => head().id,
      listFiles: async (commitId) =>
        [...commits.find(({ id }) => id === commitId).tree].map(([path, sha]) => ({ path, sha })),
      readFiles: async (_, entries) => entries.map(({ sha }) => new Blob([blobs.get(sha)])),
      listCommits: async (path, page) =>
        commits
          .filter(({ paths }) => paths.some((changed) => changed.startsWith(path)))
          .reverse()
          .slice((page - 1) * COMMITS_PER_PAGE, page * COMMITS_PER_PAGE),
      async commit({ baseId, changes, message }) {
        const written = changes.map(async ({ path, content }) => [
          path,
          content && Buffer.from(await content.arrayBuffer()),
        ]);
        const resolved = (await Promise.all(written)) as [string, Buffer | undefined][];
        if (baseId !== head().id) throw new HostError('conflict');
        const id = add(author, resolved, message);
        await beforeCall('commitReply');
        return id;
      },
    };
    const calls = Object.entries(host).map(([name, call]) => [
      name,
      async (...input: unknown[]) => {
        await beforeCall(name);
        return call(...input);
      },
    ]);
    return Object.fromEntries(calls);
  }

  return {
    commits,
    connect,
    read: (path: string, commit = head()) => blobs.get(commit.tree.get(path))?.toString(),
  };
}
