import { IntlMessageFormat } from 'intl-messageformat';
import en from '@/i18n/diagnostics/en.json' with { type: 'json' };
import type { Diagnostic, RuleName } from '@/lib/model/diagnostics';
import { toMessageValues } from './message-values';

export interface DiagnosticText {
  cause: string;
  fix: string;
}

type Arguments = Diagnostic['arguments'];

/** Cuts the middle out of a long text. A diagnostic may quote a value that is as long as a whole file. */
export function truncate(text: string): string {
  return text.length > 700 ? `${text.slice(0, 200)} … ${text.slice(-200)}` : text;
}

/** This does not use use-intl, because the site's bundles restrict that library to precompiled messages. */
function formatMessage(message: string, values: Arguments): string {
  const formatter = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
  return String(formatter.format(toMessageValues(values, 'en')));
}

/** A fix starts with "Did you mean …?" when the check has a guess. */
function formatFix(message: string, values: Arguments): string {
  const fix = formatMessage(message, values);
  if (values.guess === undefined) return fix;
  const question = formatMessage(en.didYouMean, values);
  return `${question} ${fix}`.trim();
}

/** Returns what is wrong and how to fix it, without the file or the line. */
export function formatDiagnostic({ code, arguments: values }: Pick<Diagnostic, 'code' | 'arguments'>): DiagnosticText {
  const { codes, rules } = en;
  const { rule, params = {} } = values as { rule?: RuleName; params?: Arguments };
  const advice = rule && formatFix(rules[rule], params);
  return {
    cause: truncate(formatMessage(codes[code].cause, values)),
    fix: truncate(formatFix(codes[code].fix, { ...values, advice })),
  };
}
