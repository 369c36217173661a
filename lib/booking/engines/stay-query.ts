import type { StayFormat } from '@/lib/model/engine-format';
import { countParty, nightsOf, type Party, type Search } from '../search';
import { splitParty } from '../split';

interface Scope {
  [name: string]: string | number | Scope[];
}

const TOKEN = /\{#(\w+)([^}]*)\}(.*?)\{\/\1\}|\{(\w+)\}/g;

function fill(pattern: string, scope: Scope): string {
  return pattern.replace(TOKEN, (_, list: string, between: string, inner: string, name?: string) =>
    name ? `${scope[name]}` : (scope[list] as Scope[]).map((item) => fill(inner, { ...scope, ...item })).join(between),
  );
}

function groupScope(group: Omit<Party, 'rooms'>, childMaxAge: number): Scope {
  const { adults, children } = countParty({ ...group, rooms: 1 }, childMaxAge);
  const ages = children.map(Number);
  return {
    adults,
    children: ages.length,
    guests: adults + ages.length,
    eachAdult: Array.from({ length: adults }, () => ({})),
    eachChild: ages.map((age) => ({ age })),
    eachAge: [...new Set(ages)].map((age) => ({ age, ofAge: ages.filter((other) => other === age).length })),
    ifChildren: ages.length ? [{}] : [],
    ifNoChildren: ages.length ? [] : [{}],
  };
}

/** The pattern in which this party is sent. */
export function partyPattern(format: StayFormat, party: Party, childMaxAge: number): string {
  const { totals, split, evenSplitOnly } = format;
  const withChildren = splitParty(party, childMaxAge).map(({ children }) => children.some((age) => age <= childMaxAge));
  const splits = party.rooms > 1 && !(evenSplitOnly && new Set(withChildren).size > 1);
  return (splits ? (split ?? totals) : (totals ?? split)) ?? '';
}

export function stayQuery(format: StayFormat, search: Search, childMaxAge: number): string {
  const rooms = splitParty(search, childMaxAge);
  return fill([format.dates, partyPattern(format, search, childMaxAge)].join('&'), {
    checkin: search.checkin,
    checkout: search.checkout,
    nights: nightsOf(search),
    rooms: rooms.length,
    eachRoom: rooms.map((room, index) => ({ index, number: index + 1, ...groupScope(room, childMaxAge) })),
    ...groupScope(search, childMaxAge),
  });
}
