// Shows the page that an entry appears on, rendered from the draft with the site's own components.
import pLimit from 'p-limit';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { directionOf } from '@/i18n/locales';
import type { Draft } from '../entries/draft';
import type { Site } from '../entries/site';
import { useForm } from '../fields/form-context';
import { t } from '../language';
import { fileUrl } from '../media/file-urls';
import { PLACEHOLDER_PHOTO_FILE, PLACEHOLDER_PHOTO_URL, toPreviewSnapshot } from './complete-draft';
import { followField } from './follow-field';
import { PREVIEW_SCRIPT, PREVIEW_STYLE, type RenderPage } from './route';

const TYPING_PAUSE_MS = 300;
const FRAME_HTML = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/${PREVIEW_STYLE}"><body><div></div>`;

/** The site's components read their content from one shared source. */
const oneAtATime = pLimit(1);

type Status = 'loading' | 'shown' | 'noPage' | 'failed';

async function render(target: HTMLElement, site: Site, draft: Draft, language: string, href?: string): Promise<Status> {
  try {
    const { renderPage } = (await import(`${location.origin}/${PREVIEW_SCRIPT}`)) as { renderPage: RenderPage };
    Object.assign(target.ownerDocument.documentElement, { lang: language, dir: directionOf(language) });
    const hasPage = await renderPage(target, {
      snapshot: toPreviewSnapshot(site, draft),
      collection: draft.collection.name,
      id: draft.id,
      language,
      href,
      getFileUrl: async (file) => (file === PLACEHOLDER_PHOTO_FILE ? PLACEHOLDER_PHOTO_URL : fileUrl(site, file)),
    });
    return hasPage ? 'shown' : 'noPage';
  } catch (error) {
    // The last page that rendered stays on the screen.
    console.debug(error);
    return 'failed';
  }
}

interface PreviewFrameProps {
  language: string;
  /** The width of the device in pixels. The page is scaled down if there is less room. */
  width: number;
  /** The season of what staff are editing. Without one, the page shows today's. */
  season: unknown;
  /** The value of the field that was focused last. */
  followedValue: unknown;
  /** The section of the page that shows what staff are editing, where its value alone would not find it. */
  sectionId?: string;
}

export function PreviewFrame({ language, width, season, followedValue, sectionId }: PreviewFrameProps): ReactNode {
  const { site, draft } = useForm();
  const stage = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<HTMLElement>();
  const [status, setStatus] = useState<Status>('loading');
  const [href, setHref] = useState<string>();
  const [stageWidth, setStageWidth] = useState(width);
  const scale = Math.min(1, stageWidth / width);
  const follow = useEffectEvent(() => target && followField(target, followedValue, sectionId));

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setStageWidth(entry?.contentRect.width || 1));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!target) return undefined;
    async function show(page: HTMLElement): Promise<void> {
      setStatus(await oneAtATime(() => render(page, site, draft, language, href)));
      follow();
    }
    const timer = setTimeout(show, target.hasChildNodes() ? TYPING_PAUSE_MS : 0, target);
    return () => clearTimeout(timer);
  }, [target, site, draft, language, href]);

  useEffect(() => {
    // The page's own script would set the season.
    const root = target?.ownerDocument.documentElement;
    if (typeof season === 'string') root?.setAttribute('data-season', season);
    else root?.removeAttribute('data-season');
    follow();
  }, [target, season, followedValue, sectionId, width]);

  function handleClick(event: Event): void {
    const control = (event.target as Element).closest('a, [type=submit]');
    if (!control) return;
    event.preventDefault();
    // A design shows on every page, so its preview follows the links to them.
    const [path = ''] = control.getAttribute('href')?.split(/[?#]/) ?? [];
    if (draft.collection.name !== 'theme' || !/^\/[^.]+$/.test(path)) return;
    setHref(path);
    control.ownerDocument.defaultView?.scrollTo(0, 0);
  }

  function connect({ currentTarget }: SyntheticEvent<HTMLIFrameElement>): void {
    const page = currentTarget.contentDocument?.querySelector('div');
    page?.addEventListener('click', handleClick);
    setTarget(page ?? undefined);
  }

  return (
    <div ref={stage} className="ed-preview-stage">
      <iframe
        title={t('preview.title')}
        srcDoc={FRAME_HTML}
        style={{ width, height: `${100 / scale}%`, scale }}
        onLoad={connect}
      />
      <p role="status">{status !== 'shown' && t(`preview.${status}`)}</p>
    </div>
  );
}
