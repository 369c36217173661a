import { readStored, writeStored } from '@/lib/browser/storage';

/** Must run before the script of next-themes, which would turn any stored text into a class name. */
export function discardInvalidTheme(): void {
  const stored = readStored('darkMode');
  if (stored !== 'true' && stored !== 'false') writeStored('darkMode', null);
}
