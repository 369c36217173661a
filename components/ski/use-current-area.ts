import { useMemo } from 'react';
import { useMinute } from '@/components/ui/use-minute';
import { isCurrent } from '@/lib/format/hotel-time';
import type { AreaView } from '@/lib/ski/area';

function withoutStatus<Item>(item: Item): Item {
  return { ...item, status: undefined };
}

/**
 * The area has its statuses only while the browser's clock says that the snow report is current. The map cannot use
 * `showOnDays`, because React draws it again in the fullscreen viewer.
 */
export function useCurrentArea(area: AreaView): AreaView {
  const showsStatuses = useMinute() !== undefined && area.reportDays !== undefined && isCurrent(area.reportDays);
  return useMemo(
    () =>
      showsStatuses ? area : { ...area, lifts: area.lifts.map(withoutStatus), pistes: area.pistes.map(withoutStatus) },
    [area, showsStatuses],
  );
}
