// Shows the page that an entry appears on, rendered from the draft with the site's own components.
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { withDraft, type Draft } from '../entries/draft';
import { resolveUploads } from '../entries/uploads';
import { displayName, editorLanguage, t } from '../language';
import { PREVIEW_SCRIPT, PREVIEW_STYLE, type RenderPage } from '../preview/route';
import { fileUrl } from '../repository/pictures';
import type { Site } from '../repository/site';
import { useSiteState } from './form-context';
import { Select } from './inputs';

const DEBOUNCE_MS = 500;

interface PagePreviewProps {
  draft: Draft;
  /** The language chosen above the preview, for an entry that has one file per language. */
  pane?: string;
  /** The document of the iframe that contains the preview. */
  document: Document;
}

async function render(site: Site, draft: Draft, language: string, target: HTMLElement): Promise<boolean> {
  const { renderPage } = (await import(`${location.origin}/${PREVIEW_SCRIPT}`)) as { renderPage: RenderPage };
  const { uploads } = resolveUploads(draft.value);
  return renderPage(target, {
    snapshot: withDraft(site.snapshot, draft, site.inspection.content.languages),
    collection: draft.collection.name,
    id: draft.id,
    language,
    getFileUrl: async (name) => uploads.find(({ file }) => file === name)?.url ?? fileUrl(site, name),
  });
}

function preventNavigation(event: MouseEvent): void {
  if ((event.target as Element).closest('a, [type=submit]')) event.preventDefault();
}

export function PagePreview({ draft, pane, document }: PagePreviewProps): ReactNode {
  const { site } = useSiteState();
  const languages: string[] = site?.inspection.content.languages ?? [];
  const [chosen, setChosen] = useState<string>();
  const [note, setNote] = useState(t('app.loading'));
  const page = useRef<HTMLDivElement>(null);
  const defaultLanguage = languages.includes(editorLanguage()) ? editorLanguage() : languages[0];
  const language = pane || chosen || defaultLanguage;
  const options = languages.map((code) => ({ value: code, label: displayName('language', code) }));

  useEffect(() => {
    const target = page.current;
    if (!site || !language || !target) return;
    Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
    const show = (): unknown =>
      render(site, draft, language, target).then(
        (exists) => setNote(exists ? '' : t('preview.disabled')),
        (error: unknown) => {
          // The last page that rendered stays on the screen.
          setNote(t('preview.incomplete'));
          console.debug(error);
        },
      );
    const timer = setTimeout(show, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [site, draft, language, document]);

  return (
    <>
      <link rel="stylesheet" href={`${location.origin}/${PREVIEW_STYLE}`} />
      <div ref={page} onClick={preventNavigation} />
      <div className="preview-tools" lang={editorLanguage()}>
        <p role="status">{note}</p>
        {!pane && languages.length > 1 && (
          <Select aria-label={t('preview.language')} options={options} value={language} onChange={setChosen} />
        )}
      </div>
    </>
  );
}
