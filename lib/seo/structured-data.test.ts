import { scratchSite } from '@/e2e/support/scratch-site';
import type { PageDescriptor } from './describe-page';
import { structuredData } from './structured-data';

const graph = () =>
  JSON.parse(JSON.stringify(structuredData({ locale: 'en', trail: [], jsonLdNodes: [] } as unknown as PageDescriptor)));

test('the rating is a node of its own, which names the hotel', () => {
  const [hotel, rating] = graph();
  expect(JSON.stringify(hotel)).not.toMatch(/itemReviewed|aggregateRating/);
  expect(rating).toMatchObject({
    '@type': 'AggregateRating',
    itemReviewed: { '@type': 'Hotel', '@id': hotel['@id'], name: hotel.name, address: hotel.address },
    ratingValue: '4.4',
    bestRating: '5',
    worstRating: '1',
    ratingCount: '3950',
    reviewCount: '3950',
  });
});

test('a hotel without a rating has no such node', () => {
  const site = scratchSite('resort');
  site.set('content/hotel.json', 'rating', undefined);
  const types = graph().map((node) => node['@type']);
  site.discard();
  expect(types).toEqual(['Hotel']);
});
