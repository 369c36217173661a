import { ContactSection } from '@/components/contact/contact-section';
import { GettingHere } from '@/components/contact/getting-here';
import { Prefill } from '@/components/contact/prefill';
import { StayRequest } from '@/components/booking/stay-request';
import { definePage } from '@/components/layout/define-page';

const { generateMetadata, Page } = definePage('contact', {
  banner: 'contact',
  body: () => (
    <>
      <ContactSection close stay={<StayRequest />} prefill={<Prefill />} />
      <GettingHere />
    </>
  ),
});

export { generateMetadata, Page as default };
