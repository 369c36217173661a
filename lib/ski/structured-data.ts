import type { SkiResort } from 'schema-dts';
import type { Locale } from '@/i18n/locales';
import { getCopy, getTranslator, localize } from '@/lib/messages/translator';
import { skiContent } from '@/lib/model/content-types/ski';
import { pageHref } from '@/lib/routing/routes';
import { photoUrl, postalAddress } from '@/lib/seo/structured-data';
import { absoluteUrl } from '@/lib/seo/urls';
import { get } from '@/lib/source/content';
import { areaFigures } from './area';

/** A ski area that is not the hotel's own gets its own name and website, and not the hotel's address or description. */
export function skiResortJsonLd(locale: Locale): SkiResort {
  const { map, skiArea } = get(skiContent);
  const pageUrl = absoluteUrl(pageHref(locale, 'ski'));
  const figures = areaFigures(locale);
  const identity = skiArea
    ? { name: localize(locale, skiArea.name), url: skiArea.website }
    : {
        name: getTranslator(locale)('ski.resortName'),
        description: getCopy(locale, 'ski.lead'),
        url: pageUrl,
        address: postalAddress(),
      };
  return {
    '@type': 'SkiResort',
    ...identity,
    image: map && photoUrl(map.photo),
    hasMap: map && `${pageUrl}#map`,
    amenityFeature: figures.length
      ? figures.map(([label, value]) => ({ '@type': 'LocationFeatureSpecification', name: label, value }))
      : undefined,
  };
}
