import type { ReactNode } from 'react';
import { formatPath, type KeyPath } from '@/lib/model/problems';
import { formHash } from '../cms/config';
import type { Finding, Spot } from '../entries/findings';
import { formatForStaff, fullBreadcrumbs } from '../forms/diagnostics';
import { t } from '../language';
import type { Site } from '../repository/site';

/** The field whose link was clicked last. Sveltia's URLs can name only a form, so the field is passed here. */
let linkedField: Spot | undefined;

function followLink(field: Spot, onNavigate?: () => void): void {
  linkedField = field;
  onNavigate?.();
}

/** Returns the linked field if it belongs to the form that is opening, and forgets it. */
export function takeLinkedField({ subject, id }: Pick<Spot, 'subject' | 'id'>): { path: KeyPath } | undefined {
  const field = linkedField;
  linkedField = undefined;
  return field?.subject === subject && field.id === id ? field : undefined;
}

export interface LinkProps {
  site: Site;
  onNavigate?(): void;
}

/** Lists diagnostics as links to their fields. One whose file has no form shows the file's name instead. */
export function DiagnosticList({ items, site, onNavigate }: LinkProps & { items: Finding[] }): ReactNode {
  return (
    <ul className="ed-findings">
      {items.map(({ problem: diagnostic, spot: field }, index) => (
        <li key={index}>
          {field ? (
            <a href={formHash(field.subject, field.id)} onClick={() => followLink(field, onNavigate)}>
              <strong>{fullBreadcrumbs(field, site.inspection.content).join(' › ')}</strong>{' '}
              {formatForStaff(diagnostic)}
            </a>
          ) : (
            <p>
              <strong>{t('toDo.forMaintainer', { place: `${diagnostic.file} ${formatPath(diagnostic.path)}` })}</strong>{' '}
              {formatForStaff(diagnostic)}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
