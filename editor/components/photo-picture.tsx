import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { tell } from '../language';
import { photoUrl } from '../repository/pictures';
import { useForm } from './form-context';

/** Originals are large, so each is fetched only as it comes into view. */
export function Thumbnail({ src }: { src: string }): ReactNode {
  const { site } = useForm();
  const [loaded, setLoaded] = useState<{ src: string; url?: string }>();
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const load = (): unknown =>
      photoUrl(site, src).then(
        (url) => setLoaded({ src, url }),
        () => undefined,
      );
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && load());
    if (image.current) observer.observe(image.current);
    return () => observer.disconnect();
  }, [site, src]);
  return <img ref={image} className="ed-thumbnail" alt="" src={loaded?.src === src ? loaded.url : undefined} />;
}

type Point = [number, number];

const STEPS: Record<string, Point> = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
const percent = (share: number): number => Math.round(Math.min(100, Math.max(0, share)));

export function FocusPicker({
  src,
  focus: [x, y],
  onChange,
}: {
  src: string;
  focus: Point;
  onChange(focus: Point): void;
}): ReactNode {
  function tap({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    // A press of Enter has no place.
    if (detail === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onChange([percent(((clientX - left) / width) * 100), percent(((clientY - top) / height) * 100)]);
  }
  function nudge(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onChange([percent(x + step[0]), percent(y + step[1])]);
  }
  return (
    <div>
      <button
        type="button"
        className="ed-focus"
        aria-label={tell(WORDS.focusAt, { x, y })}
        onClick={tap}
        onKeyDown={nudge}
      >
        <Thumbnail src={src} />
        <span style={{ left: `${x}%`, top: `${y}%` }} />
      </button>
      <p className="ed-hint">{tell(WORDS.focus)}</p>
    </div>
  );
}
