import { GalleryGrid } from '@/components/gallery/gallery-grid';
import { definePage } from '@/components/layout/define-page';

const { generateMetadata, Page } = definePage('gallery', {
  banner: 'gallery',
  body: ({ route }) => <GalleryGrid part={route.part} />,
});

export { generateMetadata, Page as default };
