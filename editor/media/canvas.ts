// Decodes, resizes and encodes pictures. What is drawn on a canvas has no metadata, and so no location.

export interface Size {
  width: number;
  height: number;
}

/** A picture that can be drawn. Its size is the upright one. */
export interface Picture extends Size {
  source: CanvasImageSource;
}

/** A browser honours the orientation in a photo's EXIF data when it loads an <img>. */
async function loadImage(file: Blob): Promise<Picture> {
  const image = new Image();
  const url = URL.createObjectURL(file);
  try {
    // Unlike decode(), this gives the size before memory is needed for the pixels.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error('The browser cannot read the picture.'));
      image.src = url;
    });
    return { source: image, width: image.naturalWidth, height: image.naturalHeight };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Only Safari reads an iPhone's HEIC files, so other browsers download a decoder when they meet one. */
async function loadHeic(file: Blob): Promise<Picture> {
  const { default: decode } = await import('heic-decode');
  const { width, height, data } = await decode({ buffer: new Uint8Array(await file.arrayBuffer()) });
  const source = await createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height));
  return { source, width, height };
}

export async function isHeic(file: Blob): Promise<boolean> {
  return /^ftyp(hei[cx]|hev[cx]|m[is]f1)/.test(await file.slice(4, 12).text());
}

export async function loadPicture(file: Blob): Promise<Picture> {
  try {
    return await loadImage(file);
  } catch (error) {
    if (await isHeic(file)) return loadHeic(file);
    throw error;
  }
}

/** The size at which a picture's longer side is at most `maxSide`. It is never enlarged. */
export function fitWithin({ width, height }: Size, maxSide: number): Size {
  const scale = Math.min(1, maxSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export function drawPicture({ source }: Picture, { width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory for the picture.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}

/** Whether any pixel's opacity, from 0 to 255, passes the test. */
export function hasPixel(context: CanvasRenderingContext2D, test: (opacity: number) => boolean): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let index = 3; index < data.length; index += 4) {
    if (test(data[index] ?? 0)) return true;
  }
  return false;
}

export function encode({ canvas }: CanvasRenderingContext2D, type: string, quality?: number): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture was not encoded.'))), type, quality);
  });
}

/** Encodes as WebP. Safari cannot, and returns a PNG, which is kept only if the picture needs its transparency. */
export async function encodeCompactly(context: CanvasRenderingContext2D, quality: number): Promise<Blob> {
  const encoded = await encode(context, 'image/webp', quality);
  if (encoded.type === 'image/webp' || hasPixel(context, (opacity) => opacity < 255)) return encoded;
  return encode(context, 'image/jpeg', quality);
}
