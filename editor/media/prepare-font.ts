import { isFont } from '@/lib/theme/open-font';
import { t } from '../language';
import { UploadError, type PreparedFile } from './upload-error';

export async function prepareFont(file: File, extension: string): Promise<PreparedFile> {
  const data = new Uint8Array(await file.arrayBuffer());
  if (!isFont(data)) throw new UploadError(t('upload.notAFont', { name: file.name }));
  return { content: file, extension };
}
