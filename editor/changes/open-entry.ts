// An entry that someone has open in a form. It follows what colleagues save, and stores each change as a draft.
import isEqual from 'fast-deep-equal';
import type { Collection } from '../entries/collections';
import type { Site } from '../entries/site';
import type { FormValue } from '../entries/values';
import { createObservable, type Observable } from '../observable';
import { afterCommit, rebase, settleAttempts, type Edits } from './edits';
import { findArrivedAttempt } from './find-commits';
import type { Choices, Conflict } from './merge';
import type { Repository } from './repository';
import { locateEntry, saveEntry, type Derive, type SaveResult } from './save';

export interface EntryState {
  edits: Edits;
  conflicts: Conflict[];
  hasChanges: boolean;
  isSaving: boolean;
  /** The browser has refused to store the draft, so closing the tab would lose it. */
  isUnstored: boolean;
}

export interface OpenEntryOptions {
  repository: Repository;
  site: Site;
  collection: Collection;
  /** Undefined for a new entry. */
  id?: string;
  /** What a new entry's form starts with. */
  blankValue?: FormValue;
  /** Changes from an earlier visit. */
  draft?: Edits;
  /** Stores the changes, or forgets them if there are none. */
  storeDraft(edits: Edits | undefined): Promise<void>;
  derive?: Derive;
}

export class OpenEntry {
  readonly state: Observable<EntryState>;
  private site: Site;
  private choices: Choices = {};
  /** The commit that my last save replaced. Until a newer one has loaded, the site does not have that save. */
  private replacedCommit?: string;

  constructor(private readonly options: OpenEntryOptions) {
    this.site = options.site;
    const edits = options.draft ?? this.readSaved(options.id);
    this.state = createObservable<EntryState>({
      edits,
      conflicts: [],
      hasChanges: this.hasChanges(edits),
      isSaving: false,
      isUnstored: false,
    });
  }

  get edits(): Edits {
    return this.state.get().edits;
  }

  setValue(value: FormValue): Promise<void> {
    return this.update({ ...this.edits, value });
  }

  choose(choices: Choices): Promise<void> {
    this.choices = { ...this.choices, ...choices };
    return this.update(this.edits);
  }

  discard(): Promise<void> {
    const { id, base } = this.edits;
    const isSiteBehind = base && this.site.commit === this.replacedCommit;
    return this.update(isSiteBehind ? { id, base, value: base, attempts: [] } : this.readSaved(id));
  }

  /** Takes in a newly loaded commit. */
  async follow(site: Site): Promise<void> {
    this.site = site;
    const { attempts } = this.edits;
    if (this.state.get().isSaving) return;
    if (attempts.length === 0) return this.update(this.edits);
    try {
      const arrived = await findArrivedAttempt(
        this.options.repository.getHost(),
        site,
        this.options.collection,
        attempts,
      );
      const isOvertaken = this.site !== site || this.edits.attempts !== attempts || this.state.get().isSaving;
      if (!isOvertaken) await this.update(settleAttempts(this.edits, arrived, site.commit));
    } catch {
      // The attempts stay open, and the next commit or save settles them.
    }
  }

  /** Typing may go on while this runs. What is typed meanwhile remains as unsaved changes. */
  async save(): Promise<SaveResult> {
    const { repository, collection, derive } = this.options;
    this.setState({ isSaving: true });
    const refreshSite = async (): Promise<Site> => (this.site = await repository.refreshSite());
    const result = await saveEntry(
      { ...repository, refreshSite },
      {
        collection,
        derive,
        edits: this.edits,
        onSend: (attempt) => this.update({ ...this.edits, attempts: [...this.edits.attempts, attempt] }),
        onArrive: (attempt) => {
          this.replacedCommit = attempt.baseId;
          void this.update(afterCommit(this.edits, attempt));
        },
      },
    );
    if (result.status !== 'failed') await refreshSite().catch(() => undefined);
    this.setState({ isSaving: false });
    await this.follow(this.site);
    return result;
  }

  private setState(changes: Partial<EntryState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private readSaved(id: string | undefined): Edits {
    const blank: Edits = { id, value: this.options.blankValue ?? {}, attempts: [] };
    const saved = id === undefined ? undefined : locateEntry(this.site, this.options.collection, blank).value;
    return saved ? { ...blank, base: saved, value: saved } : blank;
  }

  private hasChanges({ base, value, attempts }: Edits): boolean {
    return attempts.length > 0 || !isEqual(value, base ?? this.options.blankValue ?? {});
  }

  /** Moves the changes onto the loaded commit, unless it is unknown whether that has my own last save. */
  private rebase(edits: Edits): Pick<EntryState, 'edits' | 'conflicts'> {
    const { commit } = this.site;
    const isSettled =
      !this.state.get().isSaving &&
      commit !== this.replacedCommit &&
      edits.attempts.every(({ baseId }) => baseId === commit);
    if (!isSettled || edits.id === undefined) return { edits, conflicts: [] };
    const saved = locateEntry(this.site, this.options.collection, edits);
    if (saved.status === 'unreadable') return { edits, conflicts: [] };
    // An entry that was missing when its form opened may have been restored since.
    if (!edits.base && !this.hasChanges(edits)) return { edits: this.readSaved(edits.id), conflicts: [] };
    return rebase(edits, saved.value, this.choices);
  }

  private async update(next: Edits): Promise<void> {
    const { edits, conflicts } = this.rebase(next);
    if (conflicts.length === 0) this.choices = {};
    const before = this.state.get();
    const hasChanges = this.hasChanges(edits);
    this.setState({ edits, conflicts, hasChanges });
    if (edits === before.edits) return;
    try {
      await this.options.storeDraft(hasChanges ? edits : undefined);
      if (this.state.get().isUnstored) this.setState({ isUnstored: false });
    } catch {
      this.setState({ isUnstored: true });
    }
  }
}
