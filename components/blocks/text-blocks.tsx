import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { PageLink } from '@/components/ui/page-link';
import { Heading, Paragraph, Paragraphs } from '@/components/ui/text';
import { useSay } from '@/components/ui/use-words';
import { enquiryHref, pageTopic } from '@/lib/email/enquiry';
import type { BlockOf } from '@/lib/model/blocks';
import { BlockWords } from './block-head';
import styles from './blocks.module.css';

export function TextBlock({ block: { label, title, lead, text, link } }: { block: BlockOf<'text'> }): ReactNode {
  const say = useSay();
  return (
    <div className={clsx('grid', styles.text)}>
      <div>
        <Heading label={say(label)} title={say(title)} />
        <Paragraph className="lead">{say(lead)}</Paragraph>
      </div>
      <div>
        <Paragraphs>{say(text)}</Paragraphs>
        <PageLink to={link} />
      </div>
    </div>
  );
}

export function PromptBlock({ block, pageId }: { block: BlockOf<'prompt'>; pageId: string }): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const say = useSay();
  return (
    <div className={styles.prompt} data-reveal="">
      <BlockWords block={block} />
      {block.action === 'book' ? (
        <BookingLink className="button no-print">{say(block.button) ?? t('navigation.book')}</BookingLink>
      ) : (
        <a className="button no-print" href={enquiryHref(locale, pageTopic(pageId))}>
          {say(block.button) ?? t('blocks.request')}
        </a>
      )}
    </div>
  );
}
