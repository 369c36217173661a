/** An upright part of a picture, in percent of its width. */
export interface Strip {
  left: number;
  width: number;
}

interface View {
  zoom: number;
  /** The point that stays in place while zooming, in pixels right of the middle. */
  anchor: number;
}

/** Enlarges a fitted picture around the strip, until the strip fills the room's width or the picture its height. */
export function zoomOnto(strip: Strip, ratio: number, room: { width: number; height: number }): View | undefined {
  const zoom = Math.min(100 / strip.width, (room.height * ratio) / room.width);
  if (zoom <= 1) return undefined;
  const offCentre = ((strip.left + strip.width / 2 - 50) / 100) * room.width;
  return { zoom, anchor: offCentre / (1 - 1 / zoom) };
}
