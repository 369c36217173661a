import { frameResponse } from '@/lib/analytics/frame-document';
import { FRAME_PATH } from '@/lib/analytics/protocol';
import { postIndexHref, toPostCard } from '@/lib/blog/cards';
import { dishFeed, venueFeed } from '@/lib/dining/feeds';
import { factsheetResponse } from '@/lib/factsheet/pdf';
import { VERSION_FILE } from '@/lib/model/version-file';
import { getAnalyticsServices } from '@/lib/hotel/analytics';
import { postContent } from '@/lib/model/content-types/blog';
import { findRates, toPublishedRates } from '@/lib/rates/hotel-rates';
import { priceSheetHref } from '@/lib/rates/sheet-href';
import { factsheetHref, hasPage } from '@/lib/routing/routes';
import { getLanguages, list } from '@/lib/source/content';
import { getSiteVersion } from './site-version';

type Writer = () => Response | Promise<Response>;

/** The generated files at the top of the site, by name. Open pages and other programs read them, so their names must not change. */
export function emittedFiles(): Map<string, Writer> {
  const files = new Map<string, Writer>();
  for (const locale of getLanguages()) {
    files.set(factsheetHref(locale).slice(1), () => factsheetResponse(locale));
    files.set(`restaurants_${locale}.json`, () => Response.json(venueFeed(locale)));
    const rates = findRates(locale);
    if (rates) files.set(priceSheetHref(locale).slice(1), () => Response.json(toPublishedRates(rates)));
    const postIndex = postIndexHref(locale);
    if (postIndex) {
      files.set(postIndex.slice(1), () => Response.json(list(postContent).map((post) => toPostCard(locale, post))));
    }
  }
  files.set(VERSION_FILE, () => Response.json(getSiteVersion()));
  if (hasPage('menu')) files.set('food.menu.json', () => Response.json(dishFeed()));
  if (getAnalyticsServices().length > 0) files.set(FRAME_PATH.slice(1), frameResponse);
  return files;
}
