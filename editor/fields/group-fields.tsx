import { useState, type ReactNode } from 'react';
import { isRecord, valueAt } from '@/lib/model/values';
import { displayName, t } from '../language';
import { Collapsible } from './collapsible';
import { Field } from './field';
import { FieldMessages, Fieldset, Hint, LabelText, useOwnDiagnostics } from './field-frame';
import { pathKey, useForm, type FieldProps } from './form-context';
import { Checkbox } from './inputs';

export function GroupField({ control, path, value, label }: FieldProps<'group'>): ReactNode {
  const visibleKeys = Object.keys(control.fields).filter(
    (key) => !['ownId', 'hidden'].includes(control.fields[key]?.type ?? ''),
  );
  const diagnostics = useOwnDiagnostics(path, visibleKeys);
  const contents = (
    <>
      <FieldMessages diagnostics={diagnostics} />
      {Object.entries(control.fields).map(([key, child]) => (
        <Field key={key} control={child} path={[...path, key]} value={valueAt(value, [key])} />
      ))}
    </>
  );
  // The form itself needs no section, and a list item already has one.
  if (path.length === 0 || typeof path.at(-1) === 'number') return <div className="ed-fields">{contents}</div>;

  const defaultOpen = control.required || (value !== undefined && path.at(-1) !== 'meta');
  return (
    <div data-path={pathKey(path)}>
      <Collapsible title={<LabelText control={control} label={label} />} paths={[path]} defaultOpen={defaultOpen}>
        <Hint control={control} label={label} />
        {contents}
      </Collapsible>
    </div>
  );
}

/** One value for each language. With "oneOrPerLanguage", a checkbox switches to a single value for all of them. */
export function PerLanguageField(props: FieldProps<'perLanguage' | 'oneOrPerLanguage'>): ReactNode {
  const { control, path, value } = props;
  const { languages, set } = useForm();
  // The value's shape shows the mode, so this state matters only while the field is empty.
  const [isChecked, setChecked] = useState(false);
  const isPerLanguage = control.type === 'perLanguage' || isRecord(value) || (isChecked && value === undefined);

  function toggle(): void {
    setChecked(!isPerLanguage);
    if (isPerLanguage) set(path, valueAt(value, [languages[0] ?? '']));
    else if (value) set(path, Object.fromEntries(languages.map((language) => [language, value])));
  }

  return (
    <div>
      {isPerLanguage ? (
        <Fieldset {...props} childKeys={languages}>
          <div className="ed-fields">
            {languages.map((language) => (
              <Field
                key={language}
                control={control.item}
                path={[...path, language]}
                value={valueAt(value, [language])}
                label={displayName('language', language)}
              />
            ))}
          </div>
        </Fieldset>
      ) : (
        <Field {...props} control={control.item} />
      )}
      {control.type === 'oneOrPerLanguage' && languages.length > 1 && (
        <Checkbox label={t('field.perLanguage')} checked={isPerLanguage} onChange={toggle} />
      )}
    </div>
  );
}
