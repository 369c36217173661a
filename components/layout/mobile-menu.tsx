import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { ChatLink } from '@/components/ui/chat-link';
import { Icon } from '@/components/ui/icon';
import { getMessengers } from '@/lib/hotel/messengers';
import { telHref } from '@/lib/model/phone';
import { mainNavigation } from '@/lib/routing/navigation';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { getHotel } from '@/lib/source/content';
import { MenuOverlay } from './menu-overlay';
import styles from './mobile-menu.module.css';
import { NavItems } from './nav-anchor';
import { ThemeToggle } from './theme';

export function MobileMenu({ page: { locale, trail } }: { page: PageDescriptor }): ReactNode {
  const t = useTranslations('navigation');
  const { phone } = getHotel().contact;
  const links = mainNavigation(locale).flatMap((item) => ('links' in item ? item.links : [item]));
  return (
    <MenuOverlay className={styles.menu}>
      <summary>
        <Icon name="menu" className={styles.whenClosed} />
        <Icon name="close" className={styles.whenOpen} />
        <span className="visually-hidden">{t('menu')}</span>
      </summary>
      <nav className={styles.panel} aria-label={t('menu')}>
        <ul>
          <NavItems links={links} trail={trail} />
        </ul>
        <BookingLink className="button">{t('book')}</BookingLink>
        <div className={styles.extras}>
          <a href={telHref(phone)}>
            <Icon name="phone" />
            {phone}
          </a>
          {getMessengers(locale).map((messenger) => (
            <ChatLink key={messenger.name} messenger={messenger}>
              <Icon name={messenger.icon} />
              {messenger.name}
            </ChatLink>
          ))}
          <ThemeToggle
            className={clsx('js-only', styles.theme)}
            toDark={t('toDark')}
            toLight={t('toLight')}
            spelledOut
          />
        </div>
      </nav>
    </MenuOverlay>
  );
}
