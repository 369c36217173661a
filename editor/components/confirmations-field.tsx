import { useMemo, type ReactNode } from 'react';
import { excerpt, sampleTexts, type SampleText } from '@/lib/check/sample-texts';
import { valueAt } from '@/lib/model/values';
import { editorLanguage } from '../language';
import { useForm, type FieldProps } from './form-context';
import { Fieldset } from './frame';

/** The sample's texts that the site still shows. A tick holds for a text in all its languages. */
export function ConfirmationsField(props: FieldProps<'confirmations'>): ReactNode {
  const { site, set } = useForm();
  const texts = useMemo(() => sampleTexts(site.inspection.content), [site]);
  const confirm = (passages: SampleText, isTrue: boolean): void =>
    set(props.path, (now: Record<string, string> = {}) => {
      const others = Object.entries(now).filter(([id]) => !passages.some((passage) => passage.id === id));
      return Object.fromEntries([...others, ...(isTrue ? passages.map(({ id, text }) => [id, excerpt(text)]) : [])]);
    });
  return (
    <Fieldset {...props}>
      {texts.map((passages, index) => (
        <label key={index} className="ed-check">
          <input
            type="checkbox"
            checked={passages.every(({ id }) => valueAt(props.value, [id]))}
            onChange={({ target }) => confirm(passages, target.checked)}
          />
          {(passages.find(({ language }) => language === editorLanguage()) ?? passages[0]).text}
        </label>
      ))}
    </Fieldset>
  );
}
