import type { ReactNode } from 'react';
import { getSetup } from '../setup';

/** The hotel's logo and name, for a dark background. */
export function Brand(): ReactNode {
  const { hotelName, logo } = getSetup();
  const showsName = logo?.showsName ?? true;
  return (
    <span className="ed-brand">
      {logo && <img src={logo.url} alt={showsName ? '' : hotelName} data-on-white={logo.needsWhite || undefined} />}
      {showsName && <span>{hotelName}</span>}
    </span>
  );
}
