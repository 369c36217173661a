import { useTranslations } from 'next-intl';
import type { Labels } from 'yet-another-react-lightbox';

export interface ViewerLabels {
  name: string;
  failed: string;
  lightbox: Labels;
}

/** The viewer's labels, for a server component to pass to `<ViewerGroup>`. */
export function useViewerLabels(): ViewerLabels {
  const t = useTranslations();
  return {
    name: t('viewer.name'),
    failed: t('viewer.failed'),
    lightbox: {
      Previous: t('viewer.previous'),
      Next: t('viewer.next'),
      Close: t('ui.close'),
      Slide: t('viewer.picture'),
      Carousel: t('viewer.carousel'),
      Lightbox: t('viewer.name'),
      'Photo gallery': t('viewer.pictures'),
      // The library fills these two in.
      '{index} of {total}': t('viewer.position', { index: '{index}', total: '{total}' }),
      'Zoom in': t('viewer.zoomIn'),
      'Zoom out': t('viewer.zoomOut'),
    },
  };
}
