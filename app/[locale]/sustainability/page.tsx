import { Commitments } from '@/components/documents/commitments';
import { definePage } from '@/components/layout/define-page';
import { getDocument } from '@/lib/documents';

const { generateMetadata, Page } = definePage('sustainability', {
  details: (locale) => ({ name: getDocument('sustainability', locale).title }),
  body: ({ locale }) => <Commitments text={getDocument('sustainability', locale)} />,
});

export { generateMetadata, Page as default };
