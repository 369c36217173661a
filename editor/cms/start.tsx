// All that the editor asks of Sveltia CMS is in this folder.
import CMS, { type AppEventListener, type CustomPreviewTemplateProps } from '@sveltia/cms';
import { showStillUsed } from '../components/status-bar';
import { PagePreview } from '../components/page-preview';
import { checkDraft } from '../entries/check-draft';
import { SUBJECTS } from '../entries/subjects';
import { formatForStaff } from '../forms/diagnostics';
import { editorLanguage, t } from '../language';
import { refreshSite } from '../repository/site';
import { apiRoot, type EditorSetup } from '../setup';
import { configOf, formatName } from './config';
import { draftOf, readFile, savedEntry, type EntryData, type FileData } from './entry-data';
import { formField, relayField } from './form-field';
import { island } from './island';
import { guardRemovals } from './removals';
import { prepareThumbnails, storeToken } from './session';

/** The form has been checked, but somebody else may have saved since. */
const beforeSaving: AppEventListener['handler'] = async ({ entry }) => {
  const data = entry.toJS() as unknown as EntryData & { path: string };
  const draft = draftOf(SUBJECTS.find((subject) => subject.match(data.path))?.name ?? '', data);
  const broken = draft ? checkDraft(await refreshSite(), draft).broken : [];
  if (!draft || broken.length > 0) {
    const reasons = draft
      ? [t('form.notSaved'), ...broken.map(({ problem }) => formatForStaff(problem))]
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
  for (const subject of SUBJECTS) {
    CMS.registerCustomFormat(formatName(subject), subject.format.extension, {
      fromFile: (text) => readFile(subject, text),
      toFile: ({ source = '' }: FileData) => source,
    });
    const preview = island<CustomPreviewTemplateProps>(({ entry, document }) => {
      const data = entry.toJS() as unknown as EntryData;
      const draft = draftOf(subject.name, data);
      return draft && <PagePreview draft={draft} pane={data.data.language} document={document} />;
    });
    CMS.registerPreviewTemplate(subject.name, preview);
  }
  CMS.registerEventListener({ name: 'preSave', handler: beforeSaving });
  guardRemovals(
    new URL(apiRoot(setup.repository)).origin,
    showStillUsed,
    () => void refreshSite().catch(() => undefined),
  );
  reloadOnLanguageChange();
  await CMS.init({ config: configOf(setup) });
}
