import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { ContentIcon } from '@/components/ui/content-icon';
import { showOnDays } from '@/components/ui/on-days';
import { Picture } from '@/components/ui/picture';
import { RichText } from '@/components/ui/rich-text';
import { Paragraph } from '@/components/ui/text';
import { useLocalize } from '@/components/ui/use-localize';
import { languageName } from '@/i18n/locales';
import { displayUrl } from '@/lib/format';
import { overlap, shownDays } from '@/lib/hotel/offer-days';
import { localize as sayIn } from '@/lib/messages/translator';
import { isSampleUrl } from '@/lib/model/urls';
import type { LocalizedText } from '@/lib/model/fields';
import { announcementContent } from '@/lib/model/content-types/announcement';
import { offerContent } from '@/lib/model/content-types/offers';
import { telHref } from '@/lib/model/phone';
import { pageHref } from '@/lib/routing/routes';
import { absoluteUrl } from '@/lib/seo/urls';
import { find, getHotel, getLanguages, list } from '@/lib/source/content';
import { AnnouncementDialog } from './announcement-dialog';
import { announcementFingerprint } from './announcement-fingerprint';
import styles from './announcement.module.css';

const AUTO_OPEN_DELAY_MS = 800;

function Channels(): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const { contact } = getHotel();
  const siteUrl = contact.website ?? absoluteUrl('/');
  const website = isSampleUrl(siteUrl) ? pageHref(locale, 'home') : siteUrl;
  const channels = [
    { label: t('announcement.web'), text: displayUrl(siteUrl), href: website },
    { label: t('announcement.phone'), text: contact.phone, href: telHref(contact.phone) },
    { label: t('announcement.email'), text: contact.email, href: `mailto:${contact.email}` },
  ];
  return (
    <>
      <h3 className={clsx('caps', styles.channels)}>{t('announcement.channels')}</h3>
      <Facts
        facts={channels.map(({ label, text, href }) => [
          label,
          <a key={href} href={href} className="plain-link">
            {text}
          </a>,
        ])}
      />
    </>
  );
}

/** The dialog covers the language hint, so it repeats the suggestion. `suggestLanguage` shows one of these links at most. */
function Translations({ title }: { title: LocalizedText }): ReactNode {
  const locale = useLocale();
  return getLanguages()
    .filter((other) => other !== locale)
    .map((other) => (
      <a
        key={other}
        href={pageHref(other, 'home')}
        hrefLang={other}
        lang={other}
        className={clsx('text-link', styles.translation)}
        style={{ display: `var(--hint-${other}, none)` }}
        data-language=""
      >
        <ContentIcon name="globe" />
        <bdi>{`${sayIn(other, title)} (${languageName(other)})`}</bdi>
      </a>
    ));
}

/** The footer's button for the announcement, and its dialog. With `autoOpen` it also opens by itself, once per visit. */
export function Announcement({ autoOpen }: { autoOpen: boolean }): ReactNode {
  const localize = useLocalize();
  const locale = useLocale();
  const t = useTranslations();
  const announcement = find(announcementContent);
  if (!announcement) return null;

  const { id, title, text, warning, from, until, photo } = announcement;
  const offer = list(offerContent).find((other) => other.id === announcement.offer);
  const period = overlap({ from, until }, offer ? shownDays(offer) : {});

  return (
    <AnnouncementDialog
      id={id}
      fingerprint={announcementFingerprint(locale)}
      days={showOnDays([period])}
      opensAfter={autoOpen ? AUTO_OPEN_DELAY_MS : undefined}
      label={t('announcement.name')}
      className={photo ? styles.pictured : undefined}
    >
      {photo && <Picture photo={photo} sizes="(min-width: 768px) 520px, 64vw" className={styles.picture} />}
      <div tabIndex={-1} className={styles.text}>
        {autoOpen && <Translations title={title} />}
        <h2 className={clsx('h3', styles.title)}>{localize(title)}</h2>
        <RichText text={text} className="" />
        {!offer && <Channels />}
        <Paragraph>{localize(warning)}</Paragraph>
        <a href={offer ? pageHref(locale, 'offer', offer.id) : pageHref(locale, 'officialChannels')} className="link">
          {t(offer ? 'offers.open' : 'announcement.check')}
        </a>
      </div>
    </AnnouncementDialog>
  );
}
