import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { formatPath, type KeyPath } from '@/lib/model/problems';
import { formHash } from '../cms/config';
import type { Finding, Spot } from '../entries/findings';
import { sentenceOf, spotName } from '../forms/sentences';
import { tell } from '../language';
import type { Site } from '../repository/site';

let sought: Spot | undefined;

function follow(spot: Spot, onLeave?: () => void): void {
  sought = spot;
  onLeave?.();
}

/** The field that a link has led to, for the form that now opens. */
export function takeSoughtPath({ subject, id }: Pick<Spot, 'subject' | 'id'>): { path: KeyPath } | undefined {
  const spot = sought?.subject === subject && sought.id === id ? sought : undefined;
  sought = undefined;
  return spot;
}

interface FindingListProps {
  findings: Finding[];
  site: Site;
  onLeave?(): void;
}

/** Each leads to its field. */
export function FindingList({ findings, site, onLeave }: FindingListProps): ReactNode {
  return (
    <ul className="ed-findings">
      {findings.map(({ problem, spot }, index) => (
        <li key={index}>
          {spot ? (
            <a href={formHash(spot.subject, spot.id)} onClick={() => follow(spot, onLeave)}>
              <strong>{spotName(spot, site.inspection.content).join(' › ')}</strong> {sentenceOf(problem)}
            </a>
          ) : (
            <p>
              <strong>{tell(WORDS.forIt, { place: `${problem.file} ${formatPath(problem.path)}` })}</strong>{' '}
              {sentenceOf(problem)}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
