import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { Facts } from '@/components/ui/facts';
import { FitText } from '@/components/ui/fit-text';
import { PageLink } from '@/components/ui/page-link';
import { Picture } from '@/components/ui/picture';
import { PriceList } from '@/components/ui/price-list';
import { Question } from '@/components/ui/question';
import { Section, SectionHeader } from '@/components/ui/section';
import { ExpandDetails } from '@/components/ui/expand-details';
import { BesidePicture, Split } from '@/components/ui/split';
import { Heading, Paragraph, Paragraphs } from '@/components/ui/text';
import { useLocalize } from '@/components/ui/use-localize';
import { PictureGrid } from '@/components/viewer/picture-grid';
import { enquiryHref, pageTopic } from '@/lib/email/enquiry';
import { getListedDocuments, type PageBlock, type BlockOf } from '@/lib/model/blocks';
import type { CustomPage } from '@/lib/model/content-types/pages';
import styles from './blocks.module.css';

/** A block's label, title and text, one below the other, for a block that has them in a column. */
function StackedBlockHeader({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const localize = useLocalize();
  return (
    <>
      <Heading label={localize(label)} title={localize(title)} />
      <Paragraphs>{localize(text)}</Paragraphs>
    </>
  );
}

/** A block's label, title and text as a header, for a block that takes the page's full width. */
function BlockHeader({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const localize = useLocalize();
  return <SectionHeader label={localize(label)} title={localize(title)} text={localize(text)} />;
}

function TextBlock({ block: { label, title, lead, text, link } }: { block: BlockOf<'text'> }): ReactNode {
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

/** `index` counts only the page's picture blocks. They alternate sides, and the second one has the gable crop. */
function PictureBlock({ block, index }: { block: BlockOf<'picture'>; index: number }): ReactNode {
  const reversed = index % 2 === 1;
  const picture = (
    <Picture
      photo={block.photo}
      sizes={`(min-width: 992px) ${reversed ? 37 : 52}vw, 90vw`}
      ratio={reversed ? 1 : 3 / 2}
      className={index === 1 ? 'gable' : undefined}
    />
  );
  return (
    <BesidePicture picture={picture} reversed={reversed}>
      <StackedBlockHeader block={block} />
      <PageLink to={block.link} />
    </BesidePicture>
  );
}

function GalleryBlock({ block }: { block: BlockOf<'gallery'> }): ReactNode {
  return (
    <>
      <BlockHeader block={block} />
      <PictureGrid photos={block.album.photos} />
    </>
  );
}

function FactsBlock({ block }: { block: BlockOf<'facts'> }): ReactNode {
  const localize = useLocalize();
  return (
    <>
      <BlockHeader block={block} />
      <Facts facts={block.facts.map(({ name, value }) => [localize(name), localize(value)])} variant="large" />
    </>
  );
}

function HoursBlock({ block }: { block: BlockOf<'hours'> }): ReactNode {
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

function PricesBlock({ block }: { block: BlockOf<'prices'> }): ReactNode {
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

function QuestionsBlock({ block }: { block: BlockOf<'questions'> }): ReactNode {
  return (
    <Split head={<StackedBlockHeader block={block} />}>
      {block.questions.map((question) => (
        <Question key={question.id} question={{ ...question, id: `${block.id}-${question.id}` }} />
      ))}
    </Split>
  );
}

function PromptBlock({ block, pageId }: { block: BlockOf<'prompt'>; pageId: string }): ReactNode {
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

function Block({ block, page }: { block: PageBlock; page: CustomPage }): ReactNode {
  switch (block.type) {
    case 'text':
      return <TextBlock block={block} />;
    case 'picture':
      return <PictureBlock block={block} index={page.blocks.filter(({ type }) => type === 'picture').indexOf(block)} />;
    case 'gallery':
      return <GalleryBlock block={block} />;
    case 'facts':
      return <FactsBlock block={block} />;
    case 'prices':
      return <PricesBlock block={block} />;
    case 'hours':
      return <HoursBlock block={block} />;
    case 'documents':
      return <DocumentsBlock block={block} />;
    case 'questions':
      return <QuestionsBlock block={block} />;
    case 'prompt':
      return <PromptBlock block={block} pageId={page.id} />;
  }
}

/** The body of a custom page. */
export function Blocks({ page }: { page: CustomPage }): ReactNode {
  const { blocks } = page;
  return (
    <>
      {blocks.map((block, index) => (
        <Section
          key={block.id}
          id={block.id}
          tone={block.tone}
          close={block.tone === (blocks[index - 1]?.tone ?? 'page')}
        >
          <Block block={block} page={page} />
        </Section>
      ))}
      {blocks.some(({ type }) => type === 'questions') && <ExpandDetails />}
    </>
  );
}
