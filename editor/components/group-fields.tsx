import { useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import type { KeyPath } from '@/lib/model/problems';
import { isRecord, startsWith, valueAt } from '@/lib/model/values';
import { nameOf, tell } from '../language';
import { Field } from './field';
import { pathKey, remarksBelow, useForm, type FieldProps } from './form-context';
import { Caption, Fieldset, Hint, Remarks, isWaiting, useOwnRemarks } from './frame';

interface FoldProps {
  title: ReactNode;
  /** It unfolds when a field below one of these is sought, and shows whether one has a remark. */
  paths: KeyPath[];
  startsOpen?: boolean;
  children: ReactNode;
}

/** What is folded away is not rendered, which keeps a long form quick on a phone. */
export function Fold({ title, paths, startsOpen = false, children }: FoldProps): ReactNode {
  const form = useForm();
  const [state, setState] = useState<{ open: boolean; after?: object }>({ open: startsOpen });
  const { sought } = form;
  const isSought = sought !== state.after && paths.some((path) => sought && startsWith(sought.path, path));
  const open = isSought || state.open;
  const remarks = paths.flatMap((path) => remarksBelow(form, path));
  return (
    <details
      className="ed-fold"
      open={open}
      onToggle={({ currentTarget, target }) =>
        target === currentTarget && setState({ open: currentTarget.open, after: sought })
      }
    >
      <summary>
        <span className="ed-fold-title">{title}</span>
        {remarks.length > 0 && (
          <span
            className={
              remarks.some((remark) => remark.refuses && !isWaiting(remark))
                ? 'ed-count ed-error'
                : 'ed-count ed-warning'
            }
          >
            {remarks.length}
          </span>
        )}
      </summary>
      {open && <div className="ed-fields">{children}</div>}
    </details>
  );
}

export function GroupField({ control, path, value, label }: FieldProps<'group'>): ReactNode {
  const keys = Object.keys(control.fields).filter((key) => control.fields[key]?.type !== 'ownId');
  const remarks = <Remarks remarks={useOwnRemarks(path, keys)} />;
  const fields = Object.entries(control.fields).map(([key, own]) => (
    <Field key={key} control={own} path={[...path, key]} value={valueAt(value, [key])} />
  ));
  if (path.length === 0 || typeof path.at(-1) === 'number') {
    return (
      <div className="ed-fields">
        {remarks}
        {fields}
      </div>
    );
  }
  const startsOpen = control.required || (value !== undefined && path.at(-1) !== 'meta');
  return (
    <div data-path={pathKey(path)}>
      <Fold title={<Caption control={control} label={label} />} paths={[path]} startsOpen={startsOpen}>
        <Hint control={control} label={label} />
        {remarks}
        {fields}
      </Fold>
    </div>
  );
}

export function PerLanguageField(props: FieldProps<'perLanguage' | 'oneOrPerLanguage'>): ReactNode {
  const { control, path, value } = props;
  const { languages, set } = useForm();
  const [wanted, setWanted] = useState(false);
  const isEach = control.type === 'perLanguage' || isRecord(value) || (wanted && value === undefined);

  function toggle(): void {
    setWanted(!isEach);
    if (isEach) set(path, valueAt(value, [languages[0] ?? '']));
    else if (value) set(path, Object.fromEntries(languages.map((language) => [language, value])));
  }
  return (
    <div>
      {isEach ? (
        <Fieldset {...props} parts={languages}>
          <div className="ed-languages">
            {languages.map((code) => (
              <Field
                key={code}
                control={control.item}
                path={[...path, code]}
                value={valueAt(value, [code])}
                label={nameOf('language', code)}
              />
            ))}
          </div>
        </Fieldset>
      ) : (
        <Field {...props} control={control.item} />
      )}
      {control.type === 'oneOrPerLanguage' && languages.length > 1 && (
        <label className="ed-check">
          <input type="checkbox" checked={isEach} onChange={toggle} />
          {tell(WORDS.perLanguage)}
        </label>
      )}
    </div>
  );
}
