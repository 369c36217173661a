/** A vertical strip of a picture, in percent of its width. */
export interface Strip {
  left: number;
  width: number;
}

interface View {
  zoom: number;
  /** The point that stays in place while zooming, in pixels right of the middle. */
  anchor: number;
}

/** Zooms in on the strip until it fills the viewport's width, or the picture fills its height. */
export function zoomOnto(strip: Strip, ratio: number, viewport: { width: number; height: number }): View | undefined {
  const zoom = Math.min(100 / strip.width, (viewport.height * ratio) / viewport.width);
  if (zoom <= 1) return undefined;
  const offCentre = ((strip.left + strip.width / 2 - 50) / 100) * viewport.width;
  return { zoom, anchor: offCentre / (1 - 1 / zoom) };
}
