import { definePage } from '@/components/layout/define-page';
import { LicenceList } from '@/components/licences/licence-list';

const { generateMetadata, Page } = definePage('licences', { body: () => <LicenceList /> });

export { generateMetadata, Page as default };
