import clsx from 'clsx';
import type { ReactNode } from 'react';
import { getHotel, getTheme } from '@/lib/source/content';
import { logosOf } from '@/lib/theme/logo';
import styles from './brand.module.css';

/** Names of more letters than this are set smaller. */
const LONG_NAME = 24;

/** The logo and the name, on the dark ground of the header or the footer. */
export async function Brand({ href, className }: { href: string; className?: string }): Promise<ReactNode> {
  const { name } = getHotel();
  const theme = getTheme();
  const { onDark, onLight } = await logosOf(theme);
  const logo = onDark ?? onLight;
  const named = !logo || theme.logo.showName;
  return (
    <a href={href} className={clsx(styles.brand, name.length > LONG_NAME && styles.long, className)} translate="no">
      {logo && (
        <picture className={clsx(!named && styles.alone, !onDark && styles.plate, !onLight && styles.pale)}>
          {onDark && onLight && <source media="print" srcSet={onLight.url} />}
          <img src={logo.url} alt={named ? '' : name} width={logo.width} height={logo.height} fetchPriority="low" />
        </picture>
      )}
      {named && <span dir="auto">{name}</span>}
    </a>
  );
}
