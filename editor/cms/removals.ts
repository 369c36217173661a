// Sveltia has no hook before a deletion, so each commit is looked at on its way to the git server.
import { listAt, valueAt } from '@/lib/model/values';
import { findNewErrors, type FieldDiagnostic } from '../entries/field-diagnostics';
import { inspect, refreshSite } from '../repository/site';

/** The files that a request deletes or moves away, in the words of Gitea, GitLab or GitHub. */
export function removedBy(body: unknown): string[] {
  const changes = [...listAt(body, ['files']), ...listAt(body, ['actions'])] as Record<string, string | undefined>[];
  const deletions = listAt(body, ['variables', 'input', 'fileChanges', 'deletions']);
  return [
    ...changes.map((change) =>
      (change.operation ?? change.action) === 'delete'
        ? (change.path ?? change.file_path)
        : (change.from_path ?? change.previous_path),
    ),
    ...deletions.map((deletion) => valueAt(deletion, ['path'])),
  ].filter((path) => typeof path === 'string');
}

export function guardRemovals(
  server: string,
  refuse: (broken: FieldDiagnostic[]) => void,
  committed: () => void,
): void {
  const send = window.fetch.bind(window);
  window.fetch = async (address, init) => {
    const isCommit =
      /\/(contents|commits)$/.test(String(address)) || String(init?.body).includes('createCommitOnBranch');
    if (!String(address).startsWith(server) || init?.method !== 'POST' || !isCommit) return send(address, init);
    const removed = removedBy(JSON.parse(String(init.body)));
    if (removed.length > 0) {
      const { snapshot, inspection } = await refreshSite();
      const texts = new Map([...snapshot.texts].filter(([name]) => !removed.includes(name)));
      const files = snapshot.files.filter((name) => !removed.includes(name));
      const broken = findNewErrors(inspection, inspect({ ...snapshot, texts, files }));
      if (broken.length > 0) {
        refuse(broken);
        throw new Error('Still in use');
      }
    }
    return send(address, init).finally(committed);
  };
}
