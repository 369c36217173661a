/** Line icons as path data, on a 24-unit square. Controls use these, so they are in every page's script. */
export const CONTROL_ICONS = {
  left: 'M22 12H2l6-6M2 12l6 6',
  right: 'M2 12h20l-6-6M22 12l-6 6',
  down: 'm5 9 7 7 7-7',
  menu: 'M1 8h22M7 16h16',
  moon: 'M20 15A9 9 0 1 1 10 3a8 8 0 0 0 10 12z',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2',
  guests: 'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 21a7 7 0 0 1 14 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 4 6',
  up: 'M12 22V2L6 8M12 2l6 6',
  close: 'M4 4l16 16M20 4 4 20',
  plus: 'M12 4v16M4 12h16',
  minus: 'M4 12h16',
  check: 'm4 13 5 5L20 6',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 4v16M16 4v16',
  search: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l7 7',
  expand: 'M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6',
  phone: 'M5 3h4l2 5-3 2a12 12 0 0 0 6 6l2-3 5 2v4l-2 2C10 21 3 14 3 5z',
  mail: 'M2 5h20v14H2zM2 6l10 8 10-8',
  chat: 'M3 21l1.5-5A9 9 0 1 1 8 19.6zM9 8c0 4 3 7 7 7',
  send: 'M22 3 2 11l7 3 2 7 3-5 5 3zM9 14l13-11',
};

/** Icons that only server components use, so they are in no script. */
const CONTENT_ICONS = {
  pin: 'M12 22c-5-6-7-9-7-13a7 7 0 0 1 14 0c0 4-2 7-7 13M12 6.5l2.5 2.5L12 11.5 9.5 9z',
  globe: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M2 12h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20',
  snow: 'M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3',
  star: 'm12 2 3 7 7 .6-5.4 4.8 1.7 7.3L12 17.8l-6.3 3.9 1.7-7.3L2 9.6 9 9z',
  bed: 'M2 20v-8h20v8M2 17h20M4 12V5h16v7M7 12V9h10v3M12 9v3',
  bath: 'M1 12h22M3 12c0 9 18 9 18 0M6 18l-1 3M18 18l1 3M5 12V5a2.5 2.5 0 0 1 5 0',
  pot: 'M1 11h22M4 11v9h16v-9M8 7V4M12 7V3M16 7V4',
  area: 'M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6M8 16l8-8',
  eye: 'M1 12q4-7 11-7t11 7q-4 7-11 7T1 12zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0z',
  peak: 'M1 20 9 5l5 9 3-4 6 10zM6.5 10l2.5 2 2-3',
  clock: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M12 6v6l4 3',
  calendar: 'M3 5h18v16H3zM3 10h18M8 2v5M16 2v5',
  diamond: 'm12 3 9 9-9 9-9-9zM12 9l3 3-3 3-3-3z',
  shower: 'M5 22V7a4.5 4.5 0 0 1 9 0M9 11a5 4 0 0 1 10 0zM11 14v2M14 14v4M17 14v2',
  balcony: 'M6 13V3h12v10M12 3v10M2 13h20M3 21h18M4 13v8M9 13v8M15 13v8M20 13v8',
  table: 'M2 9h20M5 9 4 20M19 9l1 11M5 13h14M12 9V4',
  stepFree: 'M10 2a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M10 7v7h7l3 6 2-1M10 10h6M7 10.5a6 6 0 1 0 8.5 7',
  cloud: 'M7 19a5 5 0 0 1-.6-10A6.5 6.5 0 0 1 19 11a4 4 0 0 1-1 8z',
  partlyCloudy:
    'M9 21a4 4 0 0 1-.4-8 5.2 5.2 0 0 1 10.2 1.5A3.3 3.3 0 0 1 18.5 21zM5.5 12a4 4 0 1 1 6.3-3.5M8 1v1.5M1 8h1.5M3 3l1 1M13 3l-1 1',
  fog: 'M4 12a4 4 0 0 1 3-5.5A6 6 0 0 1 18.5 8a3.5 3.5 0 0 1 2 4M2 15h20M5 18h16M3 21h13',
  rain: 'M7 15a4.5 4.5 0 0 1-.4-9A6 6 0 0 1 18.3 8a3.5 3.5 0 0 1-.3 7zM8 18l-1 4M13 18l-1 4M18 18l-1 4',
  sleet:
    'M7 15a4.5 4.5 0 0 1-.4-9A6 6 0 0 1 18.3 8a3.5 3.5 0 0 1-.3 7zM9 18l-1 4M15 17.5v5M13 18.8l4 2.4M13 21.2l4-2.400',
  thunder: 'M7 15a4.5 4.5 0 0 1-.4-9A6 6 0 0 1 18.3 8a3.5 3.5 0 0 1-.3 7M13 11l-3 6h5l-3 6',
  sofa: 'M5 11V6h14v5M2 11h4v4h12v-4h4v7H2zM5 18v2M19 18v2',
};

/** The same, on a 48-unit square. */
const LARGE = {
  meeting:
    'M12 27h24M24 27v16M18 43h12M3 20l2 14h9v9M5 34l-1 9M45 20l-2 14h-9v9M43 34l1 9M24 3v8M17 18a7 7 0 0 1 14 0z',
  hanger: 'M20 9a4 4 0 1 1 4 4v4L3 30h42L24 17M14 30v13h20V30M14 39h20',
  basket: 'M4 22h40l-5 21H9zM12 22a12 17 0 0 1 24 0M17 28l1 9M24 28v9M31 28l-1 9',
  lift: 'M3 11 45 3M24 7v11M11 43V22a4 4 0 0 1 4-4h18a4 4 0 0 1 4 4v21M7 43h34M11 32h26M11 37h26',
  flags: 'M7 27V5l11 5-11 5M35 39V17l11 5-11 5M25 6c7 13-15 18-11 27 2 5 8 6 9 11',
  skis: 'M9 45V11q0-6 2.5-8Q14 5 14 11v34zM19 45V11q0-6 2.5-8Q24 5 24 11v34zM8 25h7M8 31h7M18 25h7M18 31h7M34 12v33M42 12v33M31.5 39h5M39.5 39h5M33 12h2v6h-2zM41 12h2v6h-2z',
};

export type IconName = keyof typeof CONTROL_ICONS | keyof typeof CONTENT_ICONS | keyof typeof LARGE;

/** The icons that a hotel can give a service. */
export const SERVICE_ICONS = [
  'meeting',
  'hanger',
  'basket',
  'lift',
  'flags',
  'skis',
  'guests',
  'bed',
  'bath',
  'pot',
  'peak',
  'snow',
  'clock',
  'diamond',
] as const satisfies IconName[];

export function iconShape(name: IconName): { size: number; path: string } {
  return name in LARGE
    ? { size: 48, path: LARGE[name as keyof typeof LARGE] }
    : { size: 24, path: { ...CONTROL_ICONS, ...CONTENT_ICONS }[name as keyof typeof CONTENT_ICONS] };
}
