import { useRef, useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { tell } from '../language';

interface UploadButtonProps {
  label: string;
  accept: string;
  multiple?: boolean;
  /** Throws an error whose message is for staff. */
  take(file: File): Promise<string>;
  onDone(values: string[]): void;
}

export function UploadButton({ label, accept, multiple, take, onDone }: UploadButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState<string>();
  const [refusals, setRefusals] = useState<string[]>([]);

  async function takeAll(files: File[]): Promise<void> {
    const [values, refused] = [[] as string[], [] as string[]];
    // One at a time: a phone has not the memory for several decoded photos.
    for (const file of files) {
      setBusy(file.name);
      await take(file).then(
        (value) => values.push(value),
        (error: Error) => refused.push(error.message),
      );
    }
    setBusy(undefined);
    setRefusals(refused);
    if (values.length > 0) onDone(values);
  }
  return (
    <>
      <button type="button" disabled={Boolean(busy)} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          void takeAll([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <div role="status" className="ed-remarks">
        {busy ? (
          <p className="ed-busy">{tell(WORDS.preparing, { name: busy })}</p>
        ) : (
          refusals.map((text) => (
            <p key={text} className="ed-error">
              {text}
            </p>
          ))
        )}
      </div>
    </>
  );
}
