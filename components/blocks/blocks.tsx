import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { BySeason, OnlyIn, SeasonSwitch } from '@/components/seasons/seasons';
import { hasMountainToday } from '@/components/ski/mountain-today';
import { ExpandDetails } from '@/components/ui/expand-details';
import type { Locale } from '@/i18n/locales';
import { filterBlocks, type PageBlock } from '@/lib/model/blocks';
import { eventsContent } from '@/lib/model/content-types/events';
import { nearestOffers } from '@/lib/offers';
import { linkTo } from '@/lib/routing/links';
import { find, getRooms } from '@/lib/source/content';
import type { BlockProps } from './block-header';
import styles from './blocks.module.css';
import { CardsBlock } from './cards';
import { Closing } from './closing';
import { EmbedBlock } from './embed-block';
import { EventsTeaser } from './events-teaser';
import { Experiences } from './experiences';
import { Facilities } from './facilities';
import { MountainBlock, OffersBlock, RoomsBlock } from './hotel-blocks';
import { Introduction } from './introduction';
import { DocumentsBlock, FactsBlock, HoursBlock, PricesBlock, QuestionsBlock, TableBlock } from './list-blocks';
import { Opportunities } from './opportunities';
import { ProgrammeBlock } from './programme';
import { ReviewsBlock } from './reviews';
import { Services } from './services';
import { GalleryBlock, PictureBlock, PromptBlock, TextBlock } from './text-blocks';

interface PageProps {
  /** The block's position among those of its type. */
  index: number;
  pageId?: string;
}

const COMPONENTS: { [Type in PageBlock['type']]: (props: BlockProps<Type> & PageProps) => ReactNode } = {
  text: TextBlock,
  picture: PictureBlock,
  gallery: GalleryBlock,
  prompt: PromptBlock,
  embed: EmbedBlock,
  cards: CardsBlock,
  facts: FactsBlock,
  prices: PricesBlock,
  hours: HoursBlock,
  programme: ProgrammeBlock,
  table: TableBlock,
  documents: DocumentsBlock,
  questions: QuestionsBlock,
  reviews: ReviewsBlock,
  experiences: Experiences,
  services: Services,
  facilities: Facilities,
  opportunities: Opportunities,
  rooms: RoomsBlock,
  offers: OffersBlock,
  events: EventsTeaser,
  mountain: MountainBlock,
  introduction: Introduction,
  closing: Closing,
};

function hasContent(locale: Locale, block: PageBlock): boolean {
  if (block.type === 'rooms') return getRooms().length > 0;
  if (block.type === 'offers') return nearestOffers(1).length > 0;
  if (block.type === 'events') return Boolean(find(eventsContent));
  if (block.type === 'mountain') return hasMountainToday();
  if (block.type === 'cards') return block.cards.some(({ link }) => linkTo(locale, link));
  if (block.type === 'facilities') return block.items.length + block.facilityList.length > 0;
  return !('items' in block) || block.items.length > 0;
}

/** Whether a block always follows one with its own background, so that it needs less space above. */
function continuesTone(block: PageBlock, earlier: PageBlock[], toneAtTop?: string): boolean {
  const seasons = block.season ? [block.season] : ['winter', 'summer'];
  return seasons.every((season) => {
    const previous = earlier.findLast((other) => (other.season ?? season) === season);
    if (!('tone' in block) || !previous) return 'tone' in block && block.tone === toneAtTop;
    // Offers come and go by the day, and an empty introduction has no background.
    return 'tone' in previous && previous.tone === block.tone && !['offers', 'introduction'].includes(previous.type);
  });
}

/** The body of the home page, or with `pageId`, of a page that the hotel has added. */
export function Blocks({ blocks: all, pageId }: { blocks: PageBlock[]; pageId?: string }): ReactNode {
  const locale = useLocale();
  const blocks = all.filter((block) => hasContent(locale, block));
  const isHome = pageId === undefined;

  function renderBlock(block: PageBlock, position: number): ReactNode {
    const Component = COMPONENTS[block.type] as (props: BlockProps<PageBlock['type']> & PageProps) => ReactNode;
    const tone = 'tone' in block ? block.tone : undefined;
    const section = {
      id: block.id,
      tone,
      close: continuesTone(block, blocks.slice(0, position), isHome ? undefined : 'page'),
      className: isHome && position === 0 && tone === 'page' ? styles.belowBar : undefined,
    };
    return (
      <OnlyIn key={position} season={block.season}>
        <Component
          block={block}
          section={section}
          index={filterBlocks(blocks, block.type).indexOf(block)}
          pageId={pageId}
        />
      </OnlyIn>
    );
  }

  return (
    <>
      {/* The home page has its switch in the hero. */}
      {!isHome && blocks.some(({ season }) => season) && (
        <BySeason>{(season) => <SeasonSwitch current={season} isOnItsOwn />}</BySeason>
      )}
      {blocks.map(renderBlock)}
      {filterBlocks(blocks, 'questions').length > 0 && <ExpandDetails />}
    </>
  );
}
