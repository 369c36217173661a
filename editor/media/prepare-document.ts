import { stripPdf } from '@/lib/documents/strip-pdf';
import { t } from '../language';
import { encodeLettering, redraw } from './prepare-photo';
import { UploadError, type PreparedFile } from './upload-error';

/** Some programs pad a PDF after its end marker. */
const TAIL_BYTES = 65_536;

async function isWholePdf(file: File): Promise<boolean> {
  const start = await file.slice(0, 1024).text();
  const end = await file.slice(-TAIL_BYTES).text();
  return start.includes('%PDF-') && end.includes('%%EOF');
}

/** A document is a PDF, or a picture such as a photographed certificate. */
export async function prepareDocument(file: File, extension: string): Promise<PreparedFile> {
  if (extension !== 'pdf') return encodeLettering(file, await redraw(file));
  if (!(await isWholePdf(file))) throw new UploadError(t('upload.notAPdf', { name: file.name }));
  return { content: new Blob([stripPdf(new Uint8Array(await file.arrayBuffer()))]), extension };
}
