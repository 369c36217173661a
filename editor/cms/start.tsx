// All that the editor asks of Sveltia CMS is in this folder.
import CMS, { type AppEventListener, type CustomPreviewTemplateProps } from '@sveltia/cms';
import { showStillUsed } from '../components/status-bar';
import { PagePreview } from '../components/page-preview';
import { checkDraft } from '../entries/check-draft';
import { COLLECTIONS } from '../entries/collections';
import { formatForStaff } from '../forms/diagnostics';
import { editorLanguage, t } from '../language';
import { refreshSite } from '../repository/site';
import { apiRoot, type EditorSetup } from '../setup';
import { buildConfig, formatName } from './config';
import { toDraft, readFile, savedEntry, type EntryData, type FileData } from './entry-data';
import { formField, relayField } from './form-field';
import { island } from './island';
import { guardRemovals } from './removals';
import { prepareThumbnails, storeToken } from './session';

/** The form has been checked, but somebody else may have saved since. */
const beforeSaving: AppEventListener['handler'] = async ({ entry }) => {
  const data = entry.toJS() as unknown as EntryData & { path: string };
  const draft = toDraft(COLLECTIONS.find((collection) => collection.match(data.path))?.name ?? '', data);
  const broken = draft ? checkDraft(await refreshSite(), draft).broken : [];
  if (!draft || broken.length > 0) {
    const reasons = draft
      ? [t('form.notSaved'), ...broken.map(({ diagnostic }) => formatForStaff(diagnostic))]
      : [t('form.unreadable')];
    // Only under this name does Sveltia show the cause.
    throw new Error('saving_failed', { cause: new Error(reasons.join(' ')) });
  }
  const saved = savedEntry(draft, data);
  return entry.set('data', saved.data).set('i18n', saved.i18n);
};

/** The labels are part of the configuration, which Sveltia reads once. */
function reloadOnLanguageChange(): void {
  const language = editorLanguage();
  const compare = (): unknown => editorLanguage() === language || location.reload();
  new MutationObserver(() => setTimeout(compare, 200)).observe(document.documentElement, { attributeFilter: ['lang'] });
}

export async function startCms(setup: EditorSetup): Promise<void> {
  if (setup.localToken) storeToken(setup.localToken);
  await prepareThumbnails(setup.repository);
  CMS.registerFieldType('form', formField());
  CMS.registerFieldType('relay', relayField());
  for (const collection of COLLECTIONS) {
    CMS.registerCustomFormat(formatName(collection), collection.format.extension, {
      fromFile: (text) => readFile(collection, text),
      toFile: ({ source = '' }: FileData) => source,
    });
    const preview = island<CustomPreviewTemplateProps>(({ entry, document }) => {
      const data = entry.toJS() as unknown as EntryData;
      const draft = toDraft(collection.name, data);
      return draft && <PagePreview draft={draft} pane={data.data.language} document={document} />;
    });
    CMS.registerPreviewTemplate(collection.name, preview);
  }
  CMS.registerEventListener({ name: 'preSave', handler: beforeSaving });
  guardRemovals(
    new URL(apiRoot(setup.repository)).origin,
    showStillUsed,
    () => void refreshSite().catch(() => undefined),
  );
  reloadOnLanguageChange();
  await CMS.init({ config: buildConfig(setup) });
}
