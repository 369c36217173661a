import clsx from 'clsx';
import type { ReactNode } from 'react';
import { getHotel, getTheme } from '@/lib/source/content';
import { getContentSource } from '@/lib/source/content-source';
import styles from './brand.module.css';

/** A name with more letters than this gets a smaller font. */
const LONG_NAME = 24;

/** The logo and the name, on the dark background of the header or the footer. */
export async function Brand({ href, className }: { href: string; className?: string }): Promise<ReactNode> {
  const { name } = getHotel();
  const theme = getTheme();
  const { onDark, onLight } = await getContentSource().getLogos(theme);
  const logo = onDark ?? onLight;
  const showsName = !logo || theme.logo.showName;
  return (
    <a href={href} className={clsx(styles.brand, name.length > LONG_NAME && styles.long, className)} translate="no">
      {logo && (
        <picture
          className={clsx(
            !showsName && styles.withoutName,
            !onDark && styles.onWhite,
            !onLight && styles.darkenInPrint,
          )}
        >
          {onDark && onLight && <source media="print" srcSet={onLight.url} />}
          <img src={logo.url} alt={showsName ? '' : name} width={logo.width} height={logo.height} fetchPriority="low" />
        </picture>
      )}
      {showsName && <span dir="auto">{name}</span>}
    </a>
  );
}
