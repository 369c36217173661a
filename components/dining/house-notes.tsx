import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { Picture } from '@/components/ui/picture';
import { Section } from '@/components/ui/section';
import { useSay } from '@/components/ui/use-words';
import { menuKind } from '@/lib/model/kinds/menu';
import { get } from '@/lib/source/content';
import styles from './house-notes.module.css';

/** The restaurant's rules, dress code and the like. */
export function HouseNotes(): ReactNode {
  const say = useSay();
  const { notes, notesPhoto } = get(menuKind);
  if (notes.length === 0) return null;
  return (
    <Section id="notes" tone="alt" className={clsx('grid', styles.notes)}>
      <div className={styles.list}>
        {notes.map(({ id, title, text }) => (
          <div key={id} data-reveal="">
            <Fitted as="h2" className="h3">
              {say(title)}
            </Fitted>
            <p className="copy">{say(text)}</p>
          </div>
        ))}
      </div>
      {notesPhoto && (
        <Picture
          photo={notesPhoto}
          sizes="(min-width: 992px) 37vw, 90vw"
          ratio={9 / 10}
          className={clsx('gable', styles.picture)}
        />
      )}
    </Section>
  );
}
