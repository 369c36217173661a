import { useRef, useState, type ReactNode } from 'react';
import { t } from '../language';

interface UploadButtonProps {
  label: string;
  accept: string;
  multiple?: boolean;
  /** Returns the value to store. If it throws, the error's message is shown to the user. */
  uploadFile(file: File): Promise<string>;
  onDone(values: string[]): void;
}

export function UploadButton({ label, accept, multiple, uploadFile, onDone }: UploadButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [currentFile, setCurrentFile] = useState<string>();
  const [errors, setErrors] = useState<string[]>([]);

  async function uploadAll(files: File[]): Promise<void> {
    const values: string[] = [];
    const failures: string[] = [];
    // Files are processed one at a time, because a phone lacks the memory for several decoded photos.
    for (const file of files) {
      setCurrentFile(file.name);
      try {
        values.push(await uploadFile(file));
      } catch (error) {
        failures.push((error as Error).message);
      }
    }
    setCurrentFile(undefined);
    setErrors(failures);
    if (values.length > 0) onDone(values);
  }

  return (
    <>
      <button type="button" disabled={Boolean(currentFile)} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          void uploadAll([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <div role="status" className="ed-remarks">
        {currentFile ? (
          <p className="ed-busy">{t('upload.preparing', { name: currentFile })}</p>
        ) : (
          errors.map((text) => (
            <p key={text} className="ed-error">
              {text}
            </p>
          ))
        )}
      </div>
    </>
  );
}
