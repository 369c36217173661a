import type { Locale } from '@/i18n/locales';
import { isSampleUrl } from '@/lib/model/urls';
import { NETWORKS, type Member, type Network } from '@/lib/model/content-types/team';
import { outsideHref } from '@/lib/routing/outside-links';
import { hasPage } from '@/lib/routing/routes';

/** A member's social profiles. Sample URLs link to the notice page, so they are omitted when that page is off. */
export function getProfiles(locale: Locale, member: Member): { network: Network; href: string }[] {
  return NETWORKS.flatMap((network) => {
    const url = member.social[network];
    if (!url || (isSampleUrl(url) && !hasPage('linkNotice'))) return [];
    return [{ network, href: outsideHref(locale, url) }];
  });
}
