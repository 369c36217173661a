import { readPreference, writePreference } from '../preferences';

export const THEMES = ['system', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

export function getTheme(): Theme {
  return THEMES.find((theme) => theme === readPreference('theme')) ?? 'system';
}

export function applyTheme(theme = getTheme()): void {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const isDark = theme === 'system' ? prefersDark.matches : theme === 'dark';
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
  prefersDark.onchange = () => applyTheme();
}

export function changeTheme(theme: Theme): void {
  writePreference('theme', theme);
  applyTheme(theme);
}
