import type { Locale } from '@/i18n/locales';
import { LANGUAGE_COOKIE, STORAGE_KEYS, type StorageKey } from '@/lib/browser/storage';
import { CONSENT_COOKIE, getServices, needsConsent } from '@/lib/hotel/measuring';
import { translatorFor } from '@/lib/messages/translator';
import { announcementKind } from '@/lib/model/kinds/announcement';
import { postKind } from '@/lib/model/kinds/blog';
import type { Block } from '@/lib/parse/markdown-tree';
import { find, getLanguages, list } from '@/lib/source/content';

type Row = [name: string, purpose: string, kind: string, lifetime: string];

/** Whether this site has the feature that writes the key. */
function isUsed(key: StorageKey): boolean {
  switch (key) {
    case 'lang':
    case 'languageHint':
      return getLanguages().length > 1;
    case 'commenter':
      return list(postKind).length > 0;
    case 'announcement':
      return find(announcementKind) !== undefined;
    case 'referrer':
      return getServices().length > 0;
    default:
      return true;
  }
}

function storageRows(locale: Locale): Row[] {
  const t = translatorFor(locale);
  const cookieRow = (name: string, purpose: string, days: number): Row => [
    name,
    purpose,
    t('documents.storage.cookie.kind'),
    t('documents.storage.cookie.lifetime', { days }),
  ];
  const itemRow = (name: string, purpose: string, area: 'local' | 'session'): Row => [
    name,
    purpose,
    t(`documents.storage.${area}.kind`),
    t(`documents.storage.${area}.lifetime`),
  ];

  const rows: Row[] = [];
  if (isUsed('lang')) {
    rows.push(cookieRow(LANGUAGE_COOKIE.name, t('documents.storage.cookie.purpose'), LANGUAGE_COOKIE.days));
  }
  if (getServices().some(needsConsent)) {
    rows.push(cookieRow(CONSENT_COOKIE.name, t('measuring.policy.choice'), CONSENT_COOKIE.days));
  }
  for (const { name: service, cookies, localKeys } of getServices()) {
    const purpose = t('measuring.policy.cookie', { service });
    const serviceRows = [
      ...Object.entries(cookies).map(([name, days]) => cookieRow(name, purpose, days)),
      ...localKeys.map((key) => itemRow(key, purpose, 'local')),
    ];
    // Google's two services share their cookies.
    rows.push(...serviceRows.filter(([name]) => !rows.some(([listed]) => listed === name)));
  }
  for (const key of (Object.keys(STORAGE_KEYS) as StorageKey[]).filter(isUsed)) {
    rows.push(itemRow(key, t(`documents.storage.purposes.${key}`), STORAGE_KEYS[key]));
  }
  return rows;
}

/** Lists what the site stores in a browser. It uses the same key lists as the code, so it stays up to date. */
export function storageTable(locale: Locale): Block {
  const t = translatorFor(locale);
  return {
    kind: 'table',
    head: (['name', 'purpose', 'kind', 'lifetime'] as const).map((name) => [t(`documents.storage.columns.${name}`)]),
    rows: storageRows(locale).map(([name, ...cells]) => [
      [{ kind: 'code', children: [name] }],
      ...cells.map((cell) => [cell]),
    ]),
  };
}
