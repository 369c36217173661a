import { Policies } from '@/components/arrival/policies';
import { Transfer } from '@/components/arrival/transfer';
import { Ways } from '@/components/arrival/ways';
import { defineReplaceablePage } from '../custom-page';

const { generateMetadata, Page } = defineReplaceablePage('arrival', {
  banner: 'contact',
  body: () => (
    <>
      <Ways />
      <Transfer />
      <Policies />
    </>
  ),
});

export { generateMetadata, Page as default };
