import type { PreviewRequest } from './route';

/** What is being rendered, for the stand-ins. */
export const current = {} as PreviewRequest;

/** The pictures that have been shown, by their names in the snapshot. */
export const knownPictures = new Map<string, { url: string; width: number; height: number }>();

export const PICTURE_SCHEME = 'picture:';
