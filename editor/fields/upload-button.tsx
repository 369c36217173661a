import { useRef, useState, type ReactNode } from 'react';
import { t } from '../language';
import { addUpload, getAcceptedTypes, type UploadKind } from '../media/upload';
import { UploadError } from '../media/upload-error';
import { Icon } from '../ui';
import { useForm } from './form-context';

interface UploadButtonProps {
  label: string;
  kind: UploadKind;
  multiple?: boolean;
  /** Receives what a field stores for each file that was accepted. */
  onDone(values: string[]): void;
}

interface Message {
  text: string;
  className: 'ed-error' | 'ed-warning' | 'ed-hint';
}

export function UploadButton({ label, kind, multiple, onDone }: UploadButtonProps): ReactNode {
  const { site, languages } = useForm();
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [messages, setMessages] = useState<Message[]>([]);

  async function uploadAll(files: File[]): Promise<void> {
    const target = { language: languages[0] ?? '', existingPaths: [...site.shas.keys()] };
    const values: string[] = [];
    const results: Message[] = [];
    setBusy(true);
    // Files are processed one at a time, because a phone lacks the memory for several decoded photos.
    for (const file of files) {
      setMessages([{ text: t('upload.preparing', { name: file.name }), className: 'ed-hint' }]);
      try {
        const { value, warnings } = await addUpload(kind, file, target);
        values.push(value);
        for (const text of warnings) results.push({ text, className: 'ed-warning' });
      } catch (error) {
        const text = error instanceof UploadError ? error.message : t('upload.failed', { name: file.name });
        results.push({ text, className: 'ed-error' });
      }
    }
    setBusy(false);
    setMessages(results);
    if (values.length > 0) onDone(values);
  }

  return (
    <>
      <button
        type="button"
        className="ed-button"
        aria-disabled={isBusy}
        onClick={() => isBusy || input.current?.click()}
      >
        <Icon name="upload" /> {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={getAcceptedTypes(kind)}
        multiple={multiple}
        onChange={({ target }) => {
          void uploadAll([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <div role="status" className="ed-messages ed-upload-messages">
        {messages.map(({ text, className }) => (
          <p key={text} className={className}>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}
