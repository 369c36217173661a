// The page that an entry is on, rendered from the draft by the site's own components.
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { directionOf } from '@/i18n/locales';
import { withDraft, type Draft } from '../entries/draft';
import { settleUploads } from '../entries/uploads';
import { editorLanguage, nameOf, tell } from '../language';
import { PREVIEW_SCRIPT, PREVIEW_STYLE, type RenderPage } from '../preview/route';
import { fileUrl } from '../repository/pictures';
import type { Site } from '../repository/site';
import { useSiteState } from './form-context';

const PAUSE_MS = 500;

interface PagePreviewProps {
  draft: Draft;
  /** The language chosen above the preview, where each has a file. */
  pane?: string;
  /** Of the frame that the preview is in. */
  document: Document;
}

async function render(site: Site, draft: Draft, language: string, target: HTMLElement): Promise<boolean> {
  const { renderPage } = (await import(`${location.origin}/${PREVIEW_SCRIPT}`)) as { renderPage: RenderPage };
  const { uploads } = settleUploads(draft.value);
  return renderPage(target, {
    snapshot: withDraft(site.snapshot, draft, site.inspection.content.languages),
    subject: draft.subject.name,
    id: draft.id,
    language,
    urlOf: async (name) => uploads.find(({ file }) => file === name)?.url ?? fileUrl(site, name),
  });
}

export function PagePreview({ draft, pane, document }: PagePreviewProps): ReactNode {
  const { site } = useSiteState();
  const languages: string[] = site?.inspection.content.languages ?? [];
  const [chosen, setChosen] = useState<string>();
  const [note, setNote] = useState<string>(tell(WORDS.loading));
  const page = useRef<HTMLDivElement>(null);
  const language = pane || chosen || (languages.includes(editorLanguage()) ? editorLanguage() : languages[0]);

  useEffect(() => {
    const target = page.current;
    if (!site || !language || !target) return;
    Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
    const show = (): unknown =>
      render(site, draft, language, target).then(
        (exists) => setNote(exists ? '' : tell(WORDS.previewOff)),
        (error: unknown) => {
          // The last page that could be drawn stays.
          setNote(tell(WORDS.previewWaits));
          console.debug(error);
        },
      );
    const timer = setTimeout(show, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [site, draft, language, document]);

  return (
    <>
      <link rel="stylesheet" href={`${location.origin}/${PREVIEW_STYLE}`} />
      <div
        ref={page}
        onClick={(event) => (event.target as Element).closest('a, [type=submit]') && event.preventDefault()}
      />
      <div className="preview-tools" lang={editorLanguage()}>
        <p role="status">{note}</p>
        {!pane && languages.length > 1 && (
          <select
            aria-label={tell(WORDS.previewLanguage)}
            value={language}
            onChange={({ target }) => setChosen(target.value)}
          >
            {languages.map((code) => (
              <option key={code} value={code}>
                {nameOf('language', code)}
              </option>
            ))}
          </select>
        )}
      </div>
    </>
  );
}
