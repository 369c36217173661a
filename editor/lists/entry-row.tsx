import type { ReactNode } from 'react';
import { formatPrice } from '@/lib/format';
import type { Period } from '@/lib/format/days';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { isRecord } from '@/lib/model/values';
import { collectionIcon } from '../app/menu';
import { entryHref } from '../app/routes';
import { getTitle } from '../entries/draft';
import { findCoverPhoto, type ListedEntry } from '../entries/list-entries';
import { getLanguages, useSite, type Site } from '../entries/site';
import { hotelToday } from '../entries/today';
import { formatDay, formatPeriod } from '../format';
import { editorLanguage, t } from '../language';
import { Thumbnail } from '../media/thumbnail';
import { getOfferDays, getVisibility } from '../today/jobs';
import { VisibilityBadge } from '../today/visibility-badge';
import { Icon } from '../ui';

function describePrice(price: unknown, { inspection }: Site): string | undefined {
  const mainCurrency = inspection.content.find(hotelContent)?.currency ?? 'EUR';
  const amounts = isRecord(price) ? price : { [mainCurrency]: price };
  const currency = mainCurrency in amounts ? mainCurrency : (Object.keys(amounts)[0] ?? '');
  const amount = amounts[currency];
  if (typeof amount !== 'number' || !/^[A-Z]{3}$/.test(currency)) return undefined;
  return t('entries.fromPrice', { price: formatPrice(editorLanguage(), amount, currency) });
}

function getShownDays({ collection, value }: ListedEntry): Period {
  if (collection.name === 'offer') return getOfferDays(value);
  return typeof value.date === 'string' ? { from: value.date } : {};
}

function listDetails(entry: ListedEntry, site: Site): string[] {
  const { value } = entry;
  const details = [
    describePrice(value.fromPrice, site),
    typeof value.area === 'number' ? t('entries.area', { area: value.area }) : undefined,
    typeof value.date === 'string' ? formatDay(value.date) : formatPeriod(getShownDays(entry)),
  ].filter((detail) => detail !== undefined);
  return details.length > 0 ? details : [getTitle(value.summary, getLanguages(site)) ?? ''];
}

export function EntryRow({ entry, hasDraft }: { entry: ListedEntry; hasDraft: boolean }): ReactNode {
  const site = useSite();
  const { collection, id, title, value } = entry;
  const photo = findCoverPhoto(entry, site);
  const visibility = getVisibility(value, getShownDays(entry), hotelToday(site));
  const hasErrors = site.inspection.errors.some(({ file }) => collection.match(file)?.id === id);
  return (
    <a className="ed-row" href={entryHref(collection.name, id)}>
      {photo ? (
        <Thumbnail src={photo} className="ed-row-photo" />
      ) : (
        <span className="ed-row-photo">
          <Icon name={collectionIcon(collection.name)} />
        </span>
      )}
      <span className="ed-row-text">
        <strong lang={getLanguages(site)[0]}>{title}</strong>
        <small className="ed-excerpt">{listDetails(entry, site).join(' · ')}</small>
        <span className="ed-badges">
          {visibility !== 'shown' && visibility !== 'missing' && <VisibilityBadge visibility={visibility} />}
          {hasErrors && (
            <span className="ed-badge" data-tone="error">
              {t('entries.hasErrors')}
            </span>
          )}
          {hasDraft && <span className="ed-badge">{t('save.unsaved')}</span>}
        </span>
      </span>
      <Icon name="forward" />
    </a>
  );
}
