import { Blocks } from '@/components/blocks/blocks';
import { definePage } from '@/components/layout/define-page';
import { faqThings } from '@/lib/faq/structured-data';
import { say } from '@/lib/messages/translator';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { list } from '@/lib/source/content';

const { generateMetadata, generateStaticParams, Page } = definePage('ownPage', {
  entries: () => list(ownPageKind),
  details: (locale, { title, summary, meta, banner, blocks }) => ({
    name: say(locale, title),
    description: say(locale, summary),
    meta,
    banner,
    photo: blocks.find((block) => block.type === 'picture')?.photo ?? banner,
    things: faqThings(
      locale,
      blocks.flatMap((block) => (block.type === 'questions' ? block.questions : [])),
    ),
  }),
  body: (_, own) => <Blocks page={own} />,
});

export { generateMetadata, generateStaticParams, Page as default };
