import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NewTabLink } from '@/components/ui/new-tab-link';
import type { Locale } from '@/i18n/locales';
import { NETWORKS, type Member, type Network } from '@/lib/model/content-types/team';
import { isSampleUrl } from '@/lib/model/urls';
import { outsideHref } from '@/lib/routing/outside-links';
import { hasPage } from '@/lib/routing/routes';
import styles from './team.module.css';

/** Each network's name, which is never translated, and its logo as a path in a 24 × 24 view box. */
const BRANDS: Record<Network, { name: string; path: string }> = {
  instagram: {
    name: 'Instagram',
    path: 'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M17 7h.2',
  },
  facebook: { name: 'Facebook', path: 'M17 3h-3a4 4 0 0 0-4 4v3H7v4h3v7h4v-7h2.5l.5-4h-3V7h3z' },
  linkedin: { name: 'LinkedIn', path: 'M3 3h18v18H3zM8 11v6M8 7.5v.2M12 17v-6M12 13.5c0-3 5-3.5 5 0V17' },
  x: { name: 'X', path: 'M4 4h4l12 16h-4zM19 4l-5.7 6.7M5 20l5.7-6.7' },
  youtube: {
    name: 'YouTube',
    path: 'M5 5h14a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3M10 9l5 3-5 3z',
  },
};

/** A member's social profiles. Sample URLs link to the notice page, so they are omitted when that page is off. */
function getProfiles(locale: Locale, member: Member): { network: Network; href: string }[] {
  return NETWORKS.flatMap((network) => {
    const url = member.social[network];
    if (!url || (isSampleUrl(url) && !hasPage('linkNotice'))) return [];
    return [{ network, href: outsideHref(locale, url) }];
  });
}

export function MemberLinks({ member }: { member: Member }): ReactNode {
  const t = useTranslations('team');
  const profiles = getProfiles(useLocale(), member);
  if (!member.email && profiles.length === 0) return null;
  return (
    <ul className={styles.links}>
      {member.email && (
        <li className={styles.email}>
          <a className="text-link" href={`mailto:${member.email}`}>
            {member.email}
          </a>
        </li>
      )}
      {profiles.length > 0 && (
        <li className={`no-print ${styles.profiles}`}>
          {profiles.map(({ network, href }) => (
            <NewTabLink key={network} href={href} className={`plain-link ${styles.profile}`}>
              <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={BRANDS[network].path} />
              </svg>
              <span className="visually-hidden">
                {t('profile', { name: member.name, network: BRANDS[network].name })}
              </span>
            </NewTabLink>
          ))}
        </li>
      )}
    </ul>
  );
}
