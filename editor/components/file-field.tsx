import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { DESTINATIONS, MOST_MEGABYTES, uploadName, type Destination } from '../entries/uploads';
import type { ControlOf } from '../forms/controls';
import { tell } from '../language';
import { useForm, type FieldProps } from './form-context';
import { Fieldset } from './frame';
import { UploadButton } from './upload-button';

const FILES: Record<ControlOf<'file'>['holds'], { destination: Destination; types: string[] }> = {
  font: { destination: 'brand', types: ['ttf', 'otf', 'woff', 'woff2'] },
  picture: { destination: 'brand', types: ['svg', 'png', 'jpg', 'jpeg'] },
  film: { destination: 'documents', types: ['mp4'] },
  document: { destination: 'documents', types: ['pdf', 'jpg', 'jpeg', 'png'] },
};

/** A scan may be a phone's photo. Drawn anew, it keeps its format and loses its location. */
async function redrawn(file: File, extension: string): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: extension === 'png' ? 'image/png' : 'image/jpeg', quality: 0.92 });
}

export function FileField(props: FieldProps<'file'>): ReactNode {
  const { control, path, value } = props;
  const { set, upload } = useForm();
  const { destination, types } = FILES[control.holds];

  async function take(file: File): Promise<string> {
    const [, stem = '', extension = ''] = /^(.*)\.(\w+)$/.exec(file.name.toLowerCase()) ?? [];
    const refusal = new Error(tell(WORDS.wrongFile, { name: file.name, types: types.join(', ').toUpperCase() }));
    if (!types.includes(extension)) throw refusal;
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(tell(WORDS.tooLarge, { name: file.name, limit: MOST_MEGABYTES }));
    const name = uploadName(stem, extension);
    try {
      const data = /^(png|jpe?g)$/.test(extension) ? await redrawn(file, extension) : file;
      const address = await upload(destination, new File([data], name, { type: data.type }));
      if (address.startsWith('blob:')) return `${address}#${DESTINATIONS[destination].folder}/${name}`;
      return destination === 'brand' ? address.replace(/^\//, '') : address;
    } catch {
      throw refusal;
    }
  }
  return (
    <Fieldset {...props}>
      {typeof value === 'string' && <p>{value.replace(/.*\//, '')}</p>}
      <div className="ed-buttons">
        <UploadButton
          label={tell(WORDS.chooseFile)}
          accept={types.map((type) => `.${type}`).join()}
          take={take}
          onDone={([own]) => set(path, own)}
        />
        {Boolean(value) && (
          <button type="button" onClick={() => set(path, undefined)}>
            {tell(WORDS.remove)}
          </button>
        )}
      </div>
    </Fieldset>
  );
}
