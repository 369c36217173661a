import type { Theme } from '@/lib/model/content-types/theme';
import { productPath } from '@/lib/source/product-root';
import { assetUrl, readSource, type Asset } from './assets';

/** The SVG mask that shapes the bottom edge of a banner's picture. */
export function getBannerEdge({ bannerEdge }: Theme): Asset | undefined {
  if (bannerEdge === 'none') return undefined;
  const source = readSource(productPath(`styles/edges/${bannerEdge}.svg`));
  return { url: assetUrl(bannerEdge, 'svg', source), type: 'image/svg+xml', generate: () => source.data };
}
