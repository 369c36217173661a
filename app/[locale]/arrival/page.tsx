import { Policies } from '@/components/arrival/policies';
import { Transfer } from '@/components/arrival/transfer';
import { Ways } from '@/components/arrival/ways';
import { definePage } from '@/components/layout/define-page';

const { generateMetadata, Page } = definePage('arrival', {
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
