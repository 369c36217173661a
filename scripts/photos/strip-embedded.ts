import { decodeHTML } from 'entities';
import { decodeUrlPart } from '@/lib/parse/urls';

/** The payload of a base64 data URL. Drawing programs wrap it with white space or character references. */
const BASE64_DATA = /(?<=data:[^,"'<>]{0,100};\s*base64,)[\w+/=%&#;\s-]+?(?=["')<]|&quot;|&apos;|&#3[49];)/gi;
const XMP = /<x:xmpmeta\b[^>]*(?<!\/)>.*?<\/x:xmpmeta>/gs;

/**
 * Removes the XMP metadata of an SVG or HTML file, and passes each file embedded as a data URL through `strip`, which
 * returns undefined to keep the file unchanged.
 */
export async function stripEmbedded(
  markup: Buffer,
  strip: (embedded: Buffer) => Promise<Buffer> | undefined,
): Promise<Buffer> {
  // Latin-1 maps bytes to characters one to one, so the rest of the file is unchanged whatever its encoding.
  const text = markup.toString('latin1').replace(XMP, '');
  const replacements: string[] = [];
  for (const data of text.match(BASE64_DATA) ?? []) {
    const stripped = await strip(Buffer.from(decodeUrlPart(decodeHTML(data)), 'base64'));
    replacements.push(stripped?.toString('base64') ?? data);
  }
  const result = text.replace(BASE64_DATA, (data) => replacements.shift() ?? data);
  return Buffer.from(result, 'latin1');
}
