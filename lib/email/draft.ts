import { readStored, writeStored } from '@/lib/browser/storage';

/** What a guest has typed into one page's form, and not yet sent. */
export interface Draft {
  /** By control name. A select's entry is the place of its option, since the options are translated. */
  fields: Record<string, unknown>;
  /** The address's query when it was written. What that asked for is already in the fields. */
  query: string;
}

/** The same for a page in every language. */
function pageKey(): string {
  return location.pathname.split('/').slice(2).join('/');
}

function readDrafts(): Record<string, Partial<Draft> | undefined> {
  try {
    return { ...JSON.parse(readStored('draft') ?? '{}') };
  } catch {
    return {};
  }
}

export function readDraft(): Draft {
  const draft = readDrafts()[pageKey()];
  return { fields: { ...draft?.fields }, query: String(draft?.query) };
}

export function writeDraft(draft: Draft | undefined): void {
  const stored = JSON.stringify({ ...readDrafts(), [pageKey()]: draft });
  writeStored('draft', stored === '{}' ? null : stored);
}
