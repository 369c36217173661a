// What the editor needs from the place where a hotel's files are kept: GitHub, GitLab, Gitea or a local folder.

export interface User {
  name: string;
  /** Whether the user may commit to the branch. */
  canWrite: boolean;
}

export interface FileEntry {
  path: string;
  /** The git blob hash. */
  sha: string;
}

export interface Commit {
  id: string;
  /** Undefined for the first commit. */
  parentId?: string;
  author: string;
  /** In ISO 8601. */
  date: string;
  message: string;
}

export interface FileChange {
  path: string;
  /** Undefined deletes the file. */
  content: Blob | undefined;
}

export interface CommitRequest {
  /** The commit that the changes were merged with and checked against. */
  baseId: string;
  /** The blob hash of each of the hotel's files in that commit, by path. */
  baseShas: ReadonlyMap<string, string>;
  message: string;
  changes: FileChange[];
}

export const COMMITS_PER_PAGE = 20;

export interface Host {
  getUser(): Promise<User>;
  /** The id of the branch's newest commit. */
  getHead(): Promise<string>;
  /** Lists at least the files in content/, messages/ and public/. */
  listFiles(commitId: string): Promise<FileEntry[]>;
  /** Returns the files' bytes in the order asked, using as few requests as the host allows. */
  readFiles(commitId: string, files: FileEntry[]): Promise<Blob[]>;
  /** One page of the commits that changed a file or a folder ('' for all), newest first. Pages begin at 1. */
  listCommits(path: string, page: number): Promise<Commit[]>;
  /**
   * Makes one commit and returns its id. Throws a `conflict` error if someone else has committed since `baseId`.
   * GitLab and Gitea guard only the changed files, so a commit to other files during this very request goes unnoticed.
   */
  commit(request: CommitRequest): Promise<string>;
}

export type HostErrorReason =
  'offline' | 'signedOut' | 'forbidden' | 'conflict' | 'rateLimited' | 'notFound' | 'failed';

/** The only error that a host throws. */
export class HostError extends Error {
  constructor(
    readonly reason: HostErrorReason,
    options?: ErrorOptions,
  ) {
    super(`The request to the repository failed: ${reason}.`, options);
  }
}
