import { IntlMessageFormat } from 'intl-messageformat';
import en from '@/i18n/diagnostics/en.json' with { type: 'json' };
import tr from '@/i18n/diagnostics/tr.json' with { type: 'json' };
import type { Diagnostic, RuleName } from '@/lib/model/diagnostics';
import { toMessageValues } from './message-values';

export const DIAGNOSTIC_CATALOGUES = { en, tr };

export type DiagnosticLanguage = keyof typeof DIAGNOSTIC_CATALOGUES;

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
function formatMessage(message: string, values: Arguments, language: DiagnosticLanguage): string {
  const formatter = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  return String(formatter.format(toMessageValues(values, language)));
}

/** A fix starts with "Did you mean …?" when the check has a guess. */
function formatFix(message: string, values: Arguments, language: DiagnosticLanguage): string {
  const fix = formatMessage(message, values, language);
  if (values.guess === undefined) return fix;
  const question = formatMessage(DIAGNOSTIC_CATALOGUES[language].didYouMean, values, language);
  return `${question} ${fix}`.trim();
}

/** Returns what is wrong and how to fix it, without the file or the line. */
export function formatDiagnostic(
  { code, arguments: values }: Pick<Diagnostic, 'code' | 'arguments'>,
  language: DiagnosticLanguage,
): DiagnosticText {
  const { codes, rules } = DIAGNOSTIC_CATALOGUES[language];
  const { rule, params = {} } = values as { rule?: RuleName; params?: Arguments };
  const advice = rule && formatFix(rules[rule], params, language);
  return {
    cause: truncate(formatMessage(codes[code].cause, values, language)),
    fix: truncate(formatFix(codes[code].fix, { ...values, advice }, language)),
  };
}
