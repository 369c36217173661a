import { createReadStream } from 'node:fs';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { FilePathSource } from 'mediabunny';
import { stripPdf } from '@/lib/documents/strip-pdf';
import { remuxWithoutMetadata } from '@/lib/films/remux';
import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import { DiagnosticError } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { stripEmbedded } from './strip-embedded';
import { stripHeif, stripJpeg, stripPng, stripTiff, stripWebp } from './strip-metadata';

type Strip = (bytes: Buffer) => Promise<Buffer>;

/** A format is detected from this many of the file's first bytes, because its extension may be wrong. */
const HEAD_BYTES = 256;

/* eslint-disable no-control-regex -- File signatures have control characters. */
const PICTURE_FORMATS: { signature: RegExp; strip: Strip }[] = [
  { signature: /^\xff\xd8\xff/, strip: stripJpeg },
  { signature: /^\x89PNG/, strip: stripPng },
  { signature: /^RIFF.{4}WEBP/s, strip: stripWebp },
  { signature: /^(II[*+]\0|MM\0[*+])/, strip: stripTiff },
  { signature: /^.{4}ftyp(avi[fs]|hei[cmsx]|hev[cmsx]|m[is]f1)/s, strip: stripHeif },
  { signature: /^%PDF-/, strip: async (pdf) => Buffer.from(stripPdf(pdf)) },
  // SVG and HTML, with or without a byte order mark.
  { signature: /^(\xef\xbb\xbf)?\s*</, strip: (markup) => stripEmbedded(markup, (file) => findStripper(file)?.(file)) },
];
/** MP4 and QuickTime, whose older files have no `ftyp`; then WebM and Matroska. */
const FILM_SIGNATURE = /^(\0.{3}(ftyp|moov|wide)|.{4}mdat|\x1a\x45\xdf\xa3)/s;
/* eslint-enable no-control-regex */

function findStripper(bytes: Buffer): Strip | undefined {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return PICTURE_FORMATS.find(({ signature }) => signature.test(head))?.strip;
}

/**
 * Returns the bytes of a picture, PDF or film without its metadata. If it cannot be read it may still contain a location, so
 * an error about `file` is returned instead. For any other type of file the result is empty.
 */
export async function withoutLocation(
  onDisk: string,
  file: string,
): Promise<{ bytes?: Uint8Array; diagnostic?: Diagnostic }> {
  const head = await buffer(createReadStream(onDisk, { end: HEAD_BYTES - 1 }));
  const strip = findStripper(head);
  if (!strip && !FILM_SIGNATURE.test(head.toString('latin1'))) return {};
  try {
    return { bytes: await (strip ? strip(await readFile(onDisk)) : remuxWithoutMetadata(new FilePathSource(onDisk))) };
  } catch (error) {
    const [reason = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    return { diagnostic: createDiagnostic(strip ? 'pictureKeepsLocation' : 'filmKeepsLocation', { file }, { reason }) };
  }
}

/** Copies a file into the export, creating the folder of `to`. Throws if its metadata cannot be removed. */
export async function copyWithoutLocation(from: string, to: string): Promise<void> {
  const { bytes, diagnostic } = await withoutLocation(from, displayName(from));
  if (diagnostic) throw new DiagnosticError([formatForTerminal(diagnostic)]);
  await mkdir(path.dirname(to), { recursive: true });
  await (bytes ? writeFile(to, bytes) : copyFile(from, to));
}
