import type { ReactNode } from 'react';
import { DESTINATIONS, MAX_MEGABYTES, uploadName, type Destination } from '../entries/uploads';
import type { ControlOf } from '../forms/controls';
import { t } from '../language';
import { Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { UploadButton } from './upload-button';

const FILE_TYPES: Record<ControlOf<'file'>['fileType'], { destination: Destination; extensions: string[] }> = {
  font: { destination: 'brand', extensions: ['ttf', 'otf', 'woff', 'woff2'] },
  picture: { destination: 'brand', extensions: ['svg', 'png', 'jpg', 'jpeg'] },
  film: { destination: 'documents', extensions: ['mp4'] },
  document: { destination: 'documents', extensions: ['pdf', 'jpg', 'jpeg', 'png'] },
};

/** A scanned document may be a phone's photo. Drawing it on a canvas removes its GPS location. */
async function withoutMetadata(file: File, extension: string): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: extension === 'png' ? 'image/png' : 'image/jpeg', quality: 0.92 });
}

export function FileField(props: FieldProps<'file'>): ReactNode {
  const { control, path, value } = props;
  const { set, upload } = useForm();
  const { destination, extensions } = FILE_TYPES[control.fileType];

  async function uploadFile(file: File): Promise<string> {
    const { stem = '', extension = '' } =
      /^(?<stem>.*)\.(?<extension>\w+)$/.exec(file.name.toLowerCase())?.groups ?? {};
    const wrongType = new Error(t('upload.wrongType', { name: file.name, types: extensions.join(', ').toUpperCase() }));
    if (!extensions.includes(extension)) throw wrongType;
    if (file.size > MAX_MEGABYTES * 1e6) {
      throw new Error(t('upload.tooLarge', { name: file.name, limit: String(MAX_MEGABYTES) }));
    }
    const name = uploadName(stem, extension);
    try {
      const data = ['png', 'jpg', 'jpeg'].includes(extension) ? await withoutMetadata(file, extension) : file;
      const url = await upload(destination, new File([data], name, { type: data.type }));
      // Until the file is saved, the URL's fragment records the path that it will get.
      if (url.startsWith('blob:')) return `${url}#${DESTINATIONS[destination].folder}/${name}`;
      return destination === 'brand' ? url.replace(/^\//, '') : url;
    } catch {
      throw wrongType;
    }
  }

  return (
    <Fieldset {...props}>
      {typeof value === 'string' && <p>{value.split('/').at(-1)}</p>}
      <div className="ed-buttons">
        <UploadButton
          label={t('upload.chooseFile')}
          accept={extensions.map((extension) => `.${extension}`).join()}
          uploadFile={uploadFile}
          onDone={([url]) => set(path, url)}
        />
        {Boolean(value) && (
          <button type="button" onClick={() => set(path, undefined)}>
            {t('list.remove')}
          </button>
        )}
      </div>
    </Fieldset>
  );
}
