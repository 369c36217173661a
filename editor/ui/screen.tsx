import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../language';
import { getSetup } from '../setup';
import { Icon } from './icon';

interface ScreenProps {
  title: string;
  /** A line below the title. */
  subtitle?: ReactNode;
  /** The screen one level up. */
  back?: { href: string; label: string };
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** Uses the whole width of a large display, as a form beside its preview does. */
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of every screen. It names the browser's tab, and takes the focus unless a control inside it has. */
export function Screen({ title, subtitle, back, actions, wide, children }: ScreenProps): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = t('app.title', { screen: title, hotel: getSetup().hotelName });
  }, [title]);

  useEffect(() => {
    if (!screen.current?.contains(document.activeElement)) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={screen} className="ed-screen" data-wide={wide || undefined}>
      <div className="ed-screen-head">
        {back && (
          <a className="ed-back" href={back.href}>
            <Icon name="back" />
            {back.label}
          </a>
        )}
        <div className="ed-screen-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p className="ed-muted">{subtitle}</p>}
        </div>
        {actions && <div className="ed-actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
