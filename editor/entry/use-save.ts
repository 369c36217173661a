import { useState } from 'react';
import { describeHostError } from '../account/describe-host-error';
import { entryHref } from '../app/routes';
import type { OpenEntry } from '../changes/open-entry';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { t } from '../language';
import { getSetup } from '../setup';
import { showToast } from '../ui';
import { checkDraft } from './check-draft';
import type { FormState } from './use-form-state';

/** Why the last attempt to save has stopped. */
export type Obstacle =
  | { type: 'conflict' }
  | { type: 'errors' | 'questions'; diagnostics: FieldDiagnostic[] }
  | { type: 'failure'; message: string };

export interface Saving {
  obstacle?: Obstacle;
  /** Whether the check that precedes a save is running. */
  isChecking: boolean;
  save(options?: { isConfirmed: boolean }): Promise<void>;
  dismiss(): void;
}

export function useSave(entry: OpenEntry, { form, showCheck }: FormState): Saving {
  const [obstacle, setObstacle] = useState<Obstacle>();
  const [isChecking, setChecking] = useState(false);

  async function commit(): Promise<Obstacle | undefined> {
    const wasNew = entry.edits.id === undefined;
    const screen = location.hash;
    const result = await entry.save();
    switch (result.status) {
      case 'saved':
        showToast(t(getSetup().localToken ? 'save.savedLocally' : 'save.saved'));
        if (wasNew && location.hash === screen) location.replace(entryHref(form.draft.collection.name, result.id));
        return undefined;
      case 'conflict':
        return { type: 'conflict' };
      case 'invalid':
        return { type: 'errors', diagnostics: result.diagnostics };
      case 'unreadable':
        return { type: 'failure', message: t('entry.unreadable') };
      default:
        return { type: 'failure', message: describeHostError(result.error) };
    }
  }

  async function findObstacle(isConfirmed: boolean): Promise<Obstacle | undefined> {
    if (entry.state.get().conflicts.length > 0) return { type: 'conflict' };
    const check = await checkDraft(form.site, { ...form.draft, value: entry.edits.value });
    showCheck(check);
    if (check.errors.length > 0) return { type: 'errors', diagnostics: check.errors };
    return check.questions.length > 0 && !isConfirmed ? { type: 'questions', diagnostics: check.questions } : undefined;
  }

  async function save({ isConfirmed } = { isConfirmed: false }): Promise<void> {
    if (isChecking || entry.state.get().isSaving) return;
    setChecking(true);
    const found = await findObstacle(isConfirmed).finally(() => setChecking(false));
    setObstacle(found);
    if (!found) setObstacle(await commit());
  }

  return { obstacle, isChecking, save, dismiss: () => setObstacle(undefined) };
}
