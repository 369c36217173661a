import { useMemo, type ReactNode } from 'react';
import { excerpt, sampleTexts, type SampleText } from '@/lib/check/sample-texts';
import { valueAt } from '@/lib/model/values';
import { editorLanguage } from '../language';
import { Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { Checkbox } from './inputs';

/** Lists the sample texts that the site still shows. Ticking one confirms it in all its languages. */
export function ConfirmationsField(props: FieldProps<'confirmations'>): ReactNode {
  const { site, set } = useForm();
  const texts = useMemo(() => sampleTexts(site.inspection.content), [site]);

  function setConfirmed(passages: SampleText, isConfirmed: boolean): void {
    set(props.path, (current: Record<string, string> = {}) => {
      const others = Object.entries(current).filter(([id]) => !passages.some((passage) => passage.id === id));
      const added = isConfirmed ? passages.map(({ id, text }) => [id, excerpt(text)]) : [];
      return Object.fromEntries([...others, ...added]);
    });
  }

  return (
    <Fieldset {...props}>
      {texts.map((passages, index) => (
        <Checkbox
          key={index}
          label={(passages.find(({ language }) => language === editorLanguage()) ?? passages[0]).text}
          checked={passages.every(({ id }) => valueAt(props.value, [id]))}
          onChange={(checked) => setConfirmed(passages, checked)}
        />
      ))}
    </Fieldset>
  );
}
