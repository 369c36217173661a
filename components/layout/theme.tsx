'use client';

import { ThemeProvider, useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { useMediaQuery } from '@/components/ui/use-browser';

/** next-themes stores the theme's name, and the key `darkMode` has the values "true" and "false". */
const CLASSES = { false: 'light', true: 'dark' };

/** Until the guest chooses there is neither class, and the style sheet follows the system. */
export function Theme({ children }: { children: ReactNode }): ReactNode {
  return (
    <ThemeProvider
      attribute="class"
      storageKey="darkMode"
      themes={Object.keys(CLASSES)}
      value={CLASSES}
      defaultTheme="system"
      enableSystem={false}
      enableColorScheme={false}
    >
      {children}
    </ThemeProvider>
  );
}

interface ThemeToggleProps {
  toDark: string;
  toLight: string;
  /** Shows the label beside the icon. */
  spelledOut?: boolean;
  className?: string;
}

export function ThemeToggle({ toDark, toLight, spelledOut, className }: ThemeToggleProps): ReactNode {
  const { theme, setTheme } = useTheme();
  const systemDark = useMediaQuery('(prefers-color-scheme: dark)');
  const hydrated = systemDark !== undefined;
  const dark = hydrated && (theme === 'true' || (theme !== 'false' && systemDark));

  return (
    <button type="button" className={className} onClick={() => setTheme(String(!dark))}>
      <Icon name={dark ? 'sun' : 'moon'} />
      <span className={spelledOut ? undefined : 'visually-hidden'}>{dark ? toLight : toDark}</span>
    </button>
  );
}
