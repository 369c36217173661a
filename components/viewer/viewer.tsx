import 'yet-another-react-lightbox/styles.css';
import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import Lightbox, { type ControllerRef, type ZoomRef } from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import { Icon } from '@/components/ui/icon';
import { openModal } from '@/components/ui/scroll-lock';
import { ignoreDoubleTap } from '@/components/ui/double-tap';
import type { ViewerLabels } from './viewer-labels';
import { toSlide, ViewerSlide, type PictureSlide } from './viewer-slide';
import { zoomOnto, type Strip } from './viewer-zoom';
import styles from './viewer.module.css';

declare module 'yet-another-react-lightbox' {
  interface SlideTypes {
    picture: PictureSlide;
  }
}

const MAX_ZOOM = 4;
const ANIMATION = { fade: 0, swipe: 600, navigation: 300, easing: { swipe: 'cubic-bezier(.2,.6,.2,1)' } };
/** The dialog is ours, so the library's root is not announced as a second one. */
const PLAIN_ROOT = { role: undefined, 'aria-modal': undefined, 'aria-label': undefined };

export interface ViewerProps {
  images: HTMLImageElement[];
  /** The picture to open at, counted from 0. */
  start: number;
  labels: ViewerLabels;
  /** Drawn over the picture, and zoomed with it. */
  overlay?: ReactNode;
  /** The important part of the picture. On a portrait screen, the viewer opens zoomed in on it. */
  strip?: Strip;
  /** Replaces the caption. */
  footer?: ReactNode;
  onView: (index: number) => void;
  onClose: () => void;
}

/** The library traps focus with `inert`, which Safari 15.4 lacks, so it is wrapped in a native dialog. */
export function Viewer({ images, start, labels, overlay, strip, footer, onView, onClose }: ViewerProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  // The library resets whenever it is given a new array.
  const [slides] = useState(() => images.map(toSlide));
  const [index, setIndex] = useState(start);
  const single = slides.length === 1;
  const controller = useRef<ControllerRef>(null);
  const hasZoomed = useRef(false);

  function zoomToStrip(control: ZoomRef | null): void {
    // The library allows no zoom until it has measured the slide.
    if (hasZoomed.current || !control || control.maxZoom === 1 || !strip || !stage || !slides[start]) return;
    hasZoomed.current = true;
    const view = zoomOnto(strip, slides[start].ratio, stage.getBoundingClientRect());
    if (view) control.changeZoom(view.zoom, true, view.anchor);
  }

  useEffect(() => openModal(dialog.current), []);

  return (
    <dialog
      ref={dialog}
      className={clsx('night', styles.viewer)}
      aria-label={labels.name}
      onClose={(event) => !event.currentTarget.open && onClose()}
      onClickCapture={ignoreDoubleTap}
      // The library handles keys only while it has the focus, which a click on a bar would take away.
      onClick={({ target }) => (target as Element).closest('a, button') ?? controller.current?.focus()}
    >
      <div ref={setStage} className={styles.stage} />
      {stage && (
        <Lightbox
          open
          close={onClose}
          slides={slides}
          index={start}
          labels={labels.lightbox}
          plugins={[Zoom]}
          zoom={{ ref: zoomToStrip, supports: ['picture'], maxZoom: MAX_ZOOM, scrollToZoom: single }}
          portal={{ root: stage, container: PLAIN_ROOT }}
          noScroll={{ disabled: true }}
          carousel={{ finite: single, preload: single ? 0 : 1, padding: 0, spacing: 20 }}
          controller={{ ref: controller, closeOnPullDown: !single, closeOnEscape: false }}
          animation={ANIMATION}
          on={{
            view: (view) => {
              setIndex(view.index);
              onView(view.index);
            },
          }}
          render={{
            slide: ({ slide, rect, offset, zoom = 1 }) =>
              slide.type === 'picture' && (
                <ViewerSlide slide={slide} viewport={rect} zoom={offset === 0 ? zoom : 1}>
                  {overlay}
                </ViewerSlide>
              ),
            iconPrev: () => <Icon name="left" />,
            iconNext: () => <Icon name="right" />,
            iconClose: () => <Icon name="close" />,
            iconZoomIn: () => <Icon name="plus" />,
            iconZoomOut: () => <Icon name="minus" />,
            ...(single && { buttonPrev: () => null, buttonNext: () => null }),
          }}
        />
      )}
      {!single && (
        <p className={clsx('number', styles.counter)}>
          <bdi>{`${index + 1} / ${slides.length}`}</bdi>
        </p>
      )}
      <div className={clsx(styles.footer, !single && styles.besideArrows)}>{footer ?? <p>{slides[index]?.alt}</p>}</div>
    </dialog>
  );
}
