import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MailForm } from '@/components/forms/mail-form';
import { MailField, SenderFields } from '@/components/forms/mail-form-field';
import { Section } from '@/components/ui/section';
import { Paragraph } from '@/components/ui/text';
import { useCopy, useLocalize } from '@/components/ui/use-localize';
import { eventsContent } from '@/lib/model/content-types/events';
import { get, getHotel } from '@/lib/source/content';
import { DateField, EventTypeField } from './quote-fields';
import styles from './quote-section.module.css';

export function QuoteSection(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('events.quote');
  const tFields = useTranslations('mail.fields');
  const localize = useLocalize();
  const eventTypes = get(eventsContent).kinds.map(({ id, name }) => ({
    id,
    text: localize(name),
    value: t('subject', { kind: localize(name) }),
  }));
  return (
    <Section>
      <div id="quote" className={styles.quote}>
        <header>
          <p className="label">{t('label')}</p>
          <h2>{t('title')}</h2>
          <Paragraph className={clsx('copy', styles.text)}>{copy('events.quote.text')}</Paragraph>
        </header>
        <MailForm label={t('title')} submitLabel={t('send')}>
          <EventTypeField label={t('kind')} options={[{ value: '', text: t('choose') }, ...eventTypes]} />
          <DateField label={t('date')} timeZone={getHotel().timeZone} />
          <MailField name="guests" label={t('guests')} type="number" min={1} required detail />
          <MailField name="rooms" label={t('rooms')} type="number" min={0} detail />
          <SenderFields />
          <MailField name="message" label={tFields('message')} rows={5} />
        </MailForm>
      </div>
    </Section>
  );
}
