import type { PhotoEntry } from '@/lib/model/fields';

/** What the pipeline makes of one original. */
export interface Renditions {
  /** The size of the largest rendition, upright. */
  width: number;
  height: number;
  /** Its average colour, shown while it loads. */
  colour: string;
  /** AVIF renditions, narrowest first. */
  sources: { url: string; width: number }[];
  /** A JPEG for old browsers, link previews and structured data. */
  fallback: { url: string; width: number; height: number };
}

export type Photo = Required<PhotoEntry> & Renditions;

/** A photo as one frame shows it, in one language. */
export interface Framed {
  src: string;
  srcSet: string;
  sizes: string;
  alt: string;
  width: number;
  height: number;
  colour: string;
  focus: string;
  ratio: number;
}
