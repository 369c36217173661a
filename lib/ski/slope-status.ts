import type { Locale } from '@/i18n/locales';
import { joinFacts, withLabel } from '@/lib/format';
import { getTranslator } from '@/lib/messages/translator';
import type { SlopeList } from '@/lib/model/content-types/ski';
import { snowContent } from '@/lib/model/content-types/snow';
import { find } from '@/lib/source/content';

/** What the snow report says about a lift or a piste. It may be shown only on the report's days. */
export interface StatusView {
  isOpen: boolean;
  /** "Open", or "Closed: wind". */
  text: string;
}

/** Undefined if the report does not go through this list. */
export function getStatusView(locale: Locale, list: SlopeList, id: string): StatusView | undefined {
  const report = find(snowContent);
  const ticks = report?.[list];
  if (!ticks) return undefined;
  const t = getTranslator(locale);
  const status = ticks[id] ?? 'open';
  const isOpen = status === 'open';
  const state = t(isOpen ? `snow.open.${list}` : `snow.closed.${list}`);
  const text = isOpen || status === 'closed' ? state : withLabel(locale, state, t(`snow.reasons.${status}`));
  return { isOpen, text: joinFacts(text, report.example && t('snow.example')) };
}
