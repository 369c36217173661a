// The one field that Sveltia shows of an entry: our whole form.
import type { CustomFieldControlProps } from '@sveltia/cms';
import isEqual from 'fast-deep-equal';
import type { ReactNode } from 'react';
import { EntryForm } from '../components/entry-form';
import { CHECK_PAUSE_MS, checkDraft } from '../entries/check-draft';
import type { FormValue } from '../entries/values';
import { t } from '../language';
import { getState, refreshSite } from '../repository/site';
import { toDraft, packEdits, type EntryData } from './entry-data';
import { island } from './island';

type Props = CustomFieldControlProps;

/** The open entry's relay fields, by name. */
const relays = new Map<string, Props>();

export function relayField(): never {
  return island<Props>((props) => void relays.set(String(props.field.get('name')), props));
}

const entryOf = ({ entry }: Props): EntryData => entry?.toJS() as unknown as EntryData;
const getCollectionName = ({ field }: Props): string => String(field.get('collectionName'));

function view(props: Props): ReactNode {
  const entry = entryOf(props);
  const draft = toDraft(getCollectionName(props), entry);
  if (!draft) return <p className="ed-note ed-error">{t('form.unreadable')}</p>;
  const isSaved = (value: FormValue): boolean => isEqual(value, draft.collection.format.read(draft.sources));
  // With no edits in any pane there is nothing to save.
  const isAlone = Object.values(entry.i18n).every(({ data }) => !data.edits);
  return (
    <EntryForm
      key={`${draft.collection.name}/${entry.slug}/${entry.data.language}`}
      draft={draft}
      isNew={draft.collection.many && !entry.slug}
      pane={entry.data.language}
      upload={(destination, file) => (relays.get(destination) ?? props).addFile(file)}
      onChange={(value) => props.onChange(isAlone && isSaved(value) ? '' : packEdits(value))}
      onId={(id) => relays.get('address')?.onChange(id)}
    />
  );
}

export function formField(): never {
  let asked = 0;
  return island<Props>(view, {
    /** Sveltia asks at every keystroke, before it has passed the new props, and heeds only the last answer. */
    async isValid(this: { props: Props }, edits: string) {
      const turn = ++asked;
      await new Promise((resolve) => setTimeout(resolve, CHECK_PAUSE_MS));
      // With two panes open, the other's answer counts. The save checks once more in any case.
      if (turn !== asked) return true;
      const site = getState().site ?? (await refreshSite());
      const entry = entryOf(this.props);
      const draft = toDraft(getCollectionName(this.props), { ...entry, data: { ...entry.data, edits } });
      if (draft && checkDraft(site, draft).broken.length === 0) return true;
      return { error: { message: t(draft ? 'form.notSaved' : 'form.unreadable') } };
    },
  });
}
