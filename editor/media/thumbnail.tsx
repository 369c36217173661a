import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFiles } from '../repository/store';
import { findPhotoPath, thumbnailUrl } from './file-urls';
import './thumbnail.css';

interface ThumbnailProps {
  /** A photo's path below content/photos, as entries give it. */
  src: string;
  /** Sets another size than the default square. */
  className?: string;
}

/** A small, decorative copy of a photo. It loads when it is about to scroll into view, and is a plain box until then. */
export function Thumbnail({ src, className }: ThumbnailProps): ReactNode {
  const { files } = useFiles();
  const frame = useRef<HTMLSpanElement>(null);
  const [loaded, setLoaded] = useState<{ src: string; url: string }>();

  useEffect(() => {
    const path = files && findPhotoPath(files, src);
    if (!path || !frame.current) return undefined;
    let isCurrent = true;
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        // A photo that fails to load is tried again when it next scrolls into view.
        const url = await thumbnailUrl(files, path).catch(() => undefined);
        if (url && isCurrent) setLoaded({ src, url });
      },
      { rootMargin: '200px' },
    );
    observer.observe(frame.current);
    return () => {
      isCurrent = false;
      observer.disconnect();
    };
  }, [files, src]);

  return (
    <span ref={frame} className={clsx('ed-thumbnail', className)}>
      {loaded?.src === src && <img alt="" src={loaded.url} draggable={false} />}
    </span>
  );
}
