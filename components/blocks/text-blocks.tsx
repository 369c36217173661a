import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { PageLink } from '@/components/ui/page-link';
import { Heading, Paragraph, Paragraphs } from '@/components/ui/text';
import { useLocalize } from '@/components/ui/use-localize';
import { enquiryHref, pageTopic } from '@/lib/email/enquiry';
import type { BlockOf } from '@/lib/model/blocks';
import { StackedBlockHeader } from './block-header';
import styles from './blocks.module.css';

export function TextBlock({ block: { label, title, lead, text, link } }: { block: BlockOf<'text'> }): ReactNode {
  const localize = useLocalize();
  return (
    <div className={clsx('grid', styles.text)}>
      <div>
        <Heading label={localize(label)} title={localize(title)} />
        <Paragraph className="lead">{localize(lead)}</Paragraph>
      </div>
      <div>
        <Paragraphs>{localize(text)}</Paragraphs>
        <PageLink to={link} />
      </div>
    </div>
  );
}

export function PromptBlock({ block, pageId }: { block: BlockOf<'prompt'>; pageId: string }): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const localize = useLocalize();
  return (
    <div className={styles.prompt} data-reveal="">
      <StackedBlockHeader block={block} />
      {block.action === 'book' ? (
        <BookingLink className="button no-print">{localize(block.button) ?? t('navigation.book')}</BookingLink>
      ) : (
        <a className="button no-print" href={enquiryHref(locale, pageTopic(pageId))}>
          {localize(block.button) ?? t('blocks.request')}
        </a>
      )}
    </div>
  );
}
