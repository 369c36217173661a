import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { FitText } from '@/components/ui/fit-text';
import { PriceList } from '@/components/ui/price-list';
import { Question } from '@/components/ui/question';
import { Split } from '@/components/ui/split';
import { useLocalize } from '@/components/ui/use-localize';
import { getListedDocuments, type BlockOf } from '@/lib/model/blocks';
import { BlockHeader, StackedBlockHeader } from './block-header';
import styles from './blocks.module.css';

export function FactsBlock({ block }: { block: BlockOf<'facts'> }): ReactNode {
  const localize = useLocalize();
  return (
    <>
      <BlockHeader block={block} />
      <Facts facts={block.facts.map(({ name, value }) => [localize(name), localize(value)])} variant="large" />
    </>
  );
}

export function HoursBlock({ block }: { block: BlockOf<'hours'> }): ReactNode {
  const t = useTranslations('blocks');
  const localize = useLocalize();
  return (
    <>
      <BlockHeader block={block} />
      <dl className={styles.hours}>
        {block.hours.map(({ name, note, from, to }, index) => (
          <div key={index}>
            <FitText as="dt" className="h3">
              {localize(name)}
            </FitText>
            <dd className={styles.time}>{from === to ? t('allDay') : <bdi dir="ltr">{`${from}–${to}`}</bdi>}</dd>
            {localize(note) && <dd className="small">{localize(note)}</dd>}
          </div>
        ))}
      </dl>
    </>
  );
}

export function PricesBlock({ block }: { block: BlockOf<'prices'> }): ReactNode {
  return (
    <Split head={<StackedBlockHeader block={block} />}>
      <PriceList prices={block.prices} />
    </Split>
  );
}

export function DocumentsBlock({ block }: { block: BlockOf<'documents'> }): ReactNode {
  const locale = useLocale();
  const localize = useLocalize();
  return (
    <Split head={<StackedBlockHeader block={block} />}>
      <ul className={styles.documents}>
        {getListedDocuments(locale, block.documents).map(({ name, file, language }, index) => (
          <li key={index}>
            <a
              href={file.split('/').map(encodeURIComponent).join('/')}
              hrefLang={language}
              className="plain-link"
              download
            >
              <span>{localize(name)}</span> <span className="label">{file.split('.').at(-1)?.toUpperCase()}</span>
            </a>
          </li>
        ))}
      </ul>
    </Split>
  );
}

export function QuestionsBlock({ block }: { block: BlockOf<'questions'> }): ReactNode {
  return (
    <Split head={<StackedBlockHeader block={block} />}>
      {block.questions.map((question) => (
        <Question key={question.id} question={{ ...question, id: `${block.id}-${question.id}` }} />
      ))}
    </Split>
  );
}
