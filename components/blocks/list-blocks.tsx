import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { Fitted } from '@/components/ui/fitted';
import { PriceList } from '@/components/ui/price-list';
import { Question } from '@/components/ui/question';
import { Split } from '@/components/ui/split';
import { useSay } from '@/components/ui/use-words';
import { documentsIn, type BlockOf } from '@/lib/model/blocks';
import { BlockHead, BlockWords } from './block-head';
import styles from './blocks.module.css';

export function FactsBlock({ block }: { block: BlockOf<'facts'> }): ReactNode {
  const say = useSay();
  return (
    <>
      <BlockHead block={block} />
      <Facts facts={block.facts.map(({ name, value }) => [say(name), say(value)])} look="large" />
    </>
  );
}

export function HoursBlock({ block }: { block: BlockOf<'hours'> }): ReactNode {
  const t = useTranslations('blocks');
  const say = useSay();
  return (
    <>
      <BlockHead block={block} />
      <dl className={styles.hours}>
        {block.hours.map(({ name, note, from, to }, index) => (
          <div key={index}>
            <Fitted as="dt" className="h3">
              {say(name)}
            </Fitted>
            <dd className={styles.time}>{from === to ? t('allDay') : <bdi dir="ltr">{`${from}–${to}`}</bdi>}</dd>
            {say(note) && <dd className="small">{say(note)}</dd>}
          </div>
        ))}
      </dl>
    </>
  );
}

export function PricesBlock({ block }: { block: BlockOf<'prices'> }): ReactNode {
  return (
    <Split head={<BlockWords block={block} />}>
      <PriceList prices={block.prices} />
    </Split>
  );
}

export function DocumentsBlock({ block }: { block: BlockOf<'documents'> }): ReactNode {
  const locale = useLocale();
  const say = useSay();
  return (
    <Split head={<BlockWords block={block} />}>
      <ul className={styles.documents}>
        {documentsIn(locale, block.documents).map(({ name, file, language }, index) => (
          <li key={index}>
            <a
              href={file.split('/').map(encodeURIComponent).join('/')}
              hrefLang={language}
              className="plain-link"
              download
            >
              <span>{say(name)}</span> <span className="label">{file.split('.').at(-1)?.toUpperCase()}</span>
            </a>
          </li>
        ))}
      </ul>
    </Split>
  );
}

export function QuestionsBlock({ block }: { block: BlockOf<'questions'> }): ReactNode {
  return (
    <Split head={<BlockWords block={block} />}>
      {block.questions.map((question) => (
        <Question key={question.id} question={{ ...question, id: `${block.id}-${question.id}` }} />
      ))}
    </Split>
  );
}
