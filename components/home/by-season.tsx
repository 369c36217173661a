import type { ReactNode } from 'react';
import { During } from '@/components/ui/during';
import { isWithin } from '@/lib/format/days';
import { summerKind, type Summer } from '@/lib/model/kinds/summer';
import { find, getContent } from '@/lib/source/content';

export interface Season {
  /** Undefined in winter. */
  summer?: Summer;
  /** Whether this is the season of the build, which the HTML holds. */
  inHtml: boolean;
}

/** Renders a part of the home page for each season that the hotel has. The guest's browser shows today's. */
export function BySeason({ children: render }: { children: (season: Season) => ReactNode }): ReactNode {
  const summer = find(summerKind);
  if (!summer) return render({ inHtml: true });
  const period = { from: summer.from, until: summer.until };
  const isSummer = isWithin(getContent().today, period);
  return (
    <During period={period} otherwise={render({ inHtml: !isSummer })}>
      {render({ summer, inHtml: isSummer })}
    </During>
  );
}
