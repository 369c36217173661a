'use client';

import { useTranslations } from 'next-intl';
import { createContext, useContext, type InputHTMLAttributes, type ReactNode } from 'react';
import type { FieldError } from '@/lib/email/validate';
import { Field } from '@/components/ui/field';
import styles from './mail-form.module.css';

/** By control name. */
export type FieldErrors = Partial<Record<string, FieldError>>;
export const FieldErrorsContext = createContext<FieldErrors>({});

export interface MailOption {
  value: string;
  text: string;
  id?: string;
}

interface MailFieldProps extends Pick<
  InputHTMLAttributes<HTMLElement>,
  'type' | 'required' | 'autoComplete' | 'inputMode' | 'min' | 'max'
> {
  name: string;
  label: string;
  /** Makes it a textarea of this many lines. */
  rows?: number;
  /** Makes it a select. */
  options?: MailOption[];
  /** Takes the form's whole width. A textarea always does. */
  wide?: boolean;
  /** Sends the value as a line of the message, after its label. */
  detail?: boolean;
}

/** E-mail and number fields become text fields: the native ones rewrite "почта.рф", reject "150-200" and accept "1e3". */
function toInputAttributes({ type, min, ...input }: InputHTMLAttributes<HTMLElement>): object {
  if (type === 'email') {
    return { ...input, inputMode: 'email', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };
  }
  if (type === 'number') return { ...input, inputMode: 'numeric', 'data-min': min };
  return { ...input, min, ...(type && { type }) };
}

/** A control of a `MailForm`. It is uncontrolled, so that text typed before hydration stays. */
export function MailField({ label, rows, options, wide, detail, ...input }: MailFieldProps): ReactNode {
  const t = useTranslations('mail');
  const error = useContext(FieldErrorsContext)[input.name];
  return (
    <Field
      label={input.required ? label : t('optional', { label })}
      error={error && t(`errors.${error.kind}`, { min: String(input.min ?? 0), sign: error.sign ?? '' })}
      className={wide || rows ? styles.wide : undefined}
    >
      {(control) => {
        const props = { ...control, ...toInputAttributes(input), 'data-detail': detail ? label : undefined };
        if (rows) return <textarea {...props} rows={rows} />;
        if (!options) return <input type="text" {...props} />;
        return (
          <select {...props}>
            {options.map(({ value, text, id }) => (
              <option key={id ?? value} value={value}>
                {text}
              </option>
            ))}
          </select>
        );
      }}
    </Field>
  );
}

/** Who is writing, and how to answer them. */
export function SenderFields(): ReactNode {
  const t = useTranslations('mail.fields');
  return (
    <>
      <MailField name="name" label={t('name')} autoComplete="name" required wide />
      <MailField name="email" label={t('email')} type="email" autoComplete="email" required />
      <MailField name="phone" label={t('phone')} type="tel" autoComplete="tel" required />
    </>
  );
}
