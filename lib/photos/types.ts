import type { PhotoEntry } from '@/lib/model/fields';

/** The resized files that the photo pipeline generates from one original. */
export interface Renditions {
  /** The size of the largest rendition, after EXIF rotation. */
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

/** The attributes and styles for showing a photo in a frame of a given shape, in one language. */
export interface FramedPhoto {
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
