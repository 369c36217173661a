import type { ReactNode } from 'react';

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;

/** Line drawings on a grid of 24 by 24. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  announcement: 'M4 10v4h3l11 5V5L7 10zM7 14l1.5 6H11l-1-4.6M21 10v4',
  back: 'M15 5l-7 7 7 7',
  bed: 'M3 19V6M3 16h18v3M21 16v-3a3 3 0 0 0-3-3h-7v6M6 12.5h2',
  bold: 'M7 4h6a4 4 0 0 1 0 8H7zM7 12h7a4 4 0 0 1 0 8H7z',
  bulletList: 'M9 6h12M9 12h12M9 18h12M4 6h.5M4 12h.5M4 18h.5',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  dining: 'M5 3v6a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 2-4 6-4 11h4',
  document: 'M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h5',
  down: 'M5 9l7 7 7-7',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  error: `${circle(12, 12, 9)}M12 7.5V13M12 16.4v.1`,
  external: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  eye: `M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12z${circle(12, 12, 3)}`,
  forward: 'M9 5l7 7-7 7',
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  grid: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  heading: 'M6 4v16M18 4v16M6 12h12',
  history: 'M3.5 12A8.5 8.5 0 1 0 6 6L3.5 8.5M3.5 4v4.5H8M12 8v4.5l3 2',
  home: 'M4 20V10l8-6.5 8 6.5v10h-5.5v-6h-5v6z',
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.5v.1`,
  italic: 'M10 4h8M6 20h8M14 4l-4 16',
  laptop: 'M5 5h14v11H5zM2 19h20',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  more: `${circle(5, 12, 1)}${circle(12, 12, 1)}${circle(19, 12, 1)}`,
  mountain: 'M2 19L9.5 6l4.5 7.5L16.5 10 22 19z',
  offer: `M3 12V3h9l9.5 9.5-9 9z${circle(8, 8, 1)}`,
  offline:
    'M3 3l18 18M8.5 16a5 5 0 0 1 7 0M5 12.5a10 10 0 0 1 5-2.7M2 9a15 15 0 0 1 4-2.8M11 5a15 15 0 0 1 11 4M16.5 10.7l2.5 1.8M12 19.5v.1',
  orderedList: 'M10 6h11M10 12h11M10 18h11M3.5 5L5 4v6M3 15c1-2 4-1 3 1l-3 4h4',
  phone: 'M7 2.5h10v19H7zM11 18h2',
  photo: `M3 5h18v14H3zM3 17l6-6 5 5 2.5-2.5L21 18${circle(16, 9, 1)}`,
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L21 21`,
  settings: `M4 7h9M17 7h3M4 17h3M11 17h9${circle(15, 7, 2)}${circle(9, 17, 2)}`,
  signOut: 'M10 4H4v16h6M15 7l5 5-5 5M20 12H9',
  snow: 'M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5M3.4 10L6.8 9l-.9-3.4M20.6 14l-3.4 1 .9 3.4M3.4 14l3.4 1-.9 3.4M20.6 10l-3.4-1 .9-3.4',
  subheading: 'M8 10v10M16 10v10M8 15h8',
  success: `${circle(12, 12, 9)}M8 12.5l3 3 5-6`,
  sun: `${circle(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5`,
  toDo: 'M3 7l2 2 3.5-4M3 17l2 2 3.5-4M12 7h9M12 17h9',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  undo: 'M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4',
  up: 'M5 15l7-7 7 7',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  user: `${circle(12, 8, 4)}M4 21a8 7 0 0 1 16 0`,
  warning: 'M12 3.5L22 20H2zM12 10v4.5M12 17.3v.1',
};

export type IconName = keyof typeof PATHS;

/** An icon is decoration. The control that contains it needs a text or an `aria-label`. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="ed-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
