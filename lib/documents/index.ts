import type { Locale } from '@/i18n/locales';
import { displayUrl } from '@/lib/format';
import { getMap, mapOrigin } from '@/lib/hotel/map';
import { readMarkdown, type Text } from '@/lib/messages/markdown';
import { translatorFor } from '@/lib/messages/translator';
import { LANGUAGE_COOKIE, STORAGE_KEYS, type StorageKey } from '@/lib/browser/storage';
import { PAGES } from '@/lib/model/routes';
import type { Block } from '@/lib/parse/markdown-tree';
import { measuringCookies, measuringSentence } from './measuring';

export type DocumentId = 'sustainability' | 'cookiePolicy' | 'kvkk';

/** Made from the list that the code itself stores by, so that the policy cannot fall behind it. */
function storageTable(locale: Locale): Block {
  const t = translatorFor(locale);
  const rows = [
    [
      LANGUAGE_COOKIE.name,
      t('documents.storage.cookie.purpose'),
      t('documents.storage.cookie.kind'),
      t('documents.storage.cookie.lifetime', { days: LANGUAGE_COOKIE.days }),
    ],
    ...measuringCookies(locale).map(([name, purpose, days]) => [
      name,
      purpose,
      t('documents.storage.cookie.kind'),
      t('documents.storage.cookie.lifetime', { days }),
    ]),
    ...(Object.keys(STORAGE_KEYS) as StorageKey[]).map((key) => [
      key,
      t(`documents.storage.purposes.${key}`),
      t(`documents.storage.${STORAGE_KEYS[key]}.kind`),
      t(`documents.storage.${STORAGE_KEYS[key]}.lifetime`),
    ]),
  ];
  return {
    kind: 'table',
    head: (['name', 'purpose', 'kind', 'lifetime'] as const).map((name) => [t(`documents.storage.columns.${name}`)]),
    rows: rows.map(([name = '', ...cells]) => [[{ kind: 'code', children: [name] }], ...cells.map((cell) => [cell])]),
  };
}

function mapFacts(locale: Locale): Record<string, string> {
  const { loadAtOnce } = getMap();
  return {
    mapService: displayUrl(mapOrigin()).replace(/^www\./, ''),
    mapLoading: translatorFor(locale)(loadAtOnce ? 'documents.map.atOnce' : 'documents.map.onClick'),
  };
}

export function getDocument(id: DocumentId, locale: Locale): Text {
  let tablePlaced = false;
  const text = readMarkdown(PAGES[id].kind, '', locale, (language) => ({
    facts: { ...mapFacts(language), measuring: measuringSentence(language) },
    inserts: {
      storageTable: () => {
        tablePlaced = true;
        return storageTable(language);
      },
    },
  }));
  if (id !== 'cookiePolicy' || tablePlaced) return text;
  return { ...text, blocks: [...text.blocks, storageTable(text.language)] };
}
