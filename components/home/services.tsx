import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { ThingIcon } from '@/components/ui/icon';
import { Section } from '@/components/ui/section';
import { Heading } from '@/components/ui/text';
import { useSay } from '@/components/ui/use-words';
import { homeKind } from '@/lib/model/kinds/home';
import { get } from '@/lib/source/content';
import styles from './services.module.css';
import { useSectionHeader } from './use-section-header';

export function Services(): ReactNode {
  const say = useSay();
  const header = useSectionHeader('services');
  const { services } = get(homeKind);
  if (services.length === 0) return null;
  return (
    <Section id="services" tone="alt" className={clsx('grid', styles.services)}>
      <header data-reveal="">
        <Heading {...header} />
      </header>
      <ul data-reveal="">
        {services.map(({ id, name, text, icon }) => (
          <li key={id}>
            <ThingIcon name={icon} />
            <Fitted as="h3">{say(name)}</Fitted>
            <p className="small">{say(text)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
