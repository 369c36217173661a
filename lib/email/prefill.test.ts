import { EMPTY_DRAFT, type Draft } from './draft';
import { applySuggestion, isStayTopic, updateStaySubject } from './prefill';

const draftOf = (fields, rest = {}): Draft => ({ ...EMPTY_DRAFT, fields, ...rest });
const topic = (draft: Draft, text: string) => applySuggestion(draft, { kind: 'topic', text }, `?about=${text}`);
const plan = (draft: Draft, text: string) => applySuggestion(draft, { kind: 'plan', text }, `?plan=${text}`);

test('the last topic comes before the guest’s own subject', () => {
  const draft = topic(topic(draftOf({ subject: 'Mine', message: 'Hello' }), 'Table'), 'Transfer');
  expect(draft.fields).toEqual({ subject: 'Transfer · Mine', message: 'Hello' });
});

test.each([
  ['Table, with a wheelchair', 'Transfer · with a wheelchair'],
  ['Wheelchair for my mother', 'Transfer · Wheelchair for my mother'],
  ['Urgent: Table', 'Transfer · Urgent'],
  ['Tab', undefined],
  ['', undefined],
])('when a suggested subject was edited to %j, the next link keeps the guest’s text', (subject, expected) => {
  const edited = draftOf({ subject }, { query: '?about=Table', suggested: { subject: 'Table' } });
  expect(topic(edited, 'Transfer').fields.subject).toBe(expected);
  expect(topic(topic(edited, 'Spa'), 'Transfer').fields.subject).toBe(expected);
  expect(topic(edited, 'Table')).toBe(edited);
});

test('the message names the last plan once, and none after another link', () => {
  const draft = plan(plan(draftOf({ subject: 'Mine', message: 'Hello' }), 'Valet'), 'Spa');
  expect(draft.fields).toEqual({ subject: 'Mine', message: 'Hello\n\nSpa' });
  expect(topic(draft, 'Table').fields).toEqual({ subject: 'Table · Mine', message: 'Hello' });
});

test('a stay’s subject follows the room, and keeps what the guest added', () => {
  const query = '?request=stay';
  const draft = draftOf({ subject: 'Stay: Suite, late arrival' }, { query, suggested: { subject: 'Stay: Suite' } });
  expect(updateStaySubject(draft, { kind: 'stay', text: 'Stay: Loft' }, query).fields.subject).toBe(
    'Stay: Loft, late arrival',
  );
});

test('only an offer is about a stay', () => {
  const topics = ['offer-march', 'table-grill', 'transfer', 'pass', 'rental', 'page-spa'];
  expect(topics.filter(isStayTopic)).toEqual(['offer-march']);
});
