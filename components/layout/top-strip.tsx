import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { showOnDays } from '@/components/ui/on-days';
import { getReportDays } from '@/lib/hotel/snow-days';
import { snowContent, type Snow } from '@/lib/model/content-types/snow';
import { telHref } from '@/lib/model/phone';
import { hasPage, pageHref } from '@/lib/routing/routes';
import { listSnowFigures } from '@/lib/ski/snow-figures';
import { find, getHotel } from '@/lib/source/content';

/** The figures that matter most come first, because a narrow screen cuts the rest off. */
const FIGURES = ['summitDepth', 'liftsOpen', 'freshSnow'] as const;

/** Without scripts nothing would hide a report that has become old, so it is not shown. */
function Conditions({ report }: { report: Snow }): ReactNode {
  const locale = useLocale();
  const t = useTranslations('snow');
  const figures = listSnowFigures(locale, report, FIGURES).map(([name, value]) => (
    <span key={name}>
      {name} <b>{value}</b>{' '}
    </span>
  ));
  if (figures.length === 0) return null;
  const Tag = hasPage('ski') ? 'a' : 'p';
  return (
    <Tag
      href={hasPage('ski') ? `${pageHref(locale, 'ski')}#snow` : undefined}
      className="part-conditions js-only"
      {...showOnDays([getReportDays(report)])}
    >
      {report.example && <b>{`${t('example')} `}</b>}
      {figures}
    </Tag>
  );
}

/** Today's conditions on the mountain, and the hotel's phone number. */
export function TopStrip(): ReactNode {
  const t = useTranslations('navigation');
  const report = find(snowContent);
  const { phone } = getHotel().contact;
  return (
    <aside className="part-strip no-print" aria-label={t('topStrip')}>
      {report && <Conditions report={report} />}
      <a href={telHref(phone)} className="part-call">
        <Icon name="phone" />
        {phone}
      </a>
    </aside>
  );
}
