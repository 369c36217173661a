import type { ReactNode } from 'react';
import { isWithin } from '@/lib/format/days';
import { summerContent, type Summer } from '@/lib/model/content-types/summer';
import { find, getContent, getHotel } from '@/lib/source/content';
import { SeasonSwitch } from './season-switch';

export interface Season {
  /** Undefined in winter. */
  summer?: Summer;
  /** Whether this is the season on the day of the build. Only that one is in the HTML. */
  inHtml: boolean;
}

/** Renders a part of the home page for each season that the hotel has. The guest's browser shows today's. */
export function BySeason({ children: render }: { children: (season: Season) => ReactNode }): ReactNode {
  const summer = find(summerContent);
  if (!summer) return render({ inHtml: true });
  const summerDays = { from: summer.from, until: summer.until };
  const buildDay = getContent().today;
  const isBuiltInSummer = isWithin(buildDay, summerDays);
  return (
    <SeasonSwitch
      summerDays={summerDays}
      timeZone={getHotel().timeZone}
      buildDay={buildDay}
      summer={render({ summer, inHtml: isBuiltInSummer })}
      winter={render({ inHtml: !isBuiltInSummer })}
    />
  );
}
