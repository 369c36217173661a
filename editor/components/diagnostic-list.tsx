import type { ReactNode } from 'react';
import { formatPath, type FieldPath } from '@/lib/model/diagnostics';
import { formHash } from '../cms/config';
import type { FieldDiagnostic, FormField } from '../entries/field-diagnostics';
import { formatForStaff, fullBreadcrumbs } from '../forms/diagnostics';
import { t } from '../language';
import type { Site } from '../repository/site';

/** The field whose link was clicked last. Sveltia's URLs can name only a form, so the field is passed here. */
let linkedField: FormField | undefined;

function followLink(field: FormField, onNavigate?: () => void): void {
  linkedField = field;
  onNavigate?.();
}

/** Returns the linked field if it belongs to the form that is opening, and forgets it. */
export function takeLinkedField(form: Pick<FormField, 'collection' | 'id'>): { path: FieldPath } | undefined {
  const field = linkedField;
  linkedField = undefined;
  return field?.collection === form.collection && field.id === form.id ? field : undefined;
}

export interface LinkProps {
  site: Site;
  onNavigate?(): void;
}

/** Lists diagnostics as links to their fields. One whose file has no form shows the file's name instead. */
export function DiagnosticList({ items, site, onNavigate }: LinkProps & { items: FieldDiagnostic[] }): ReactNode {
  return (
    <ul className="ed-findings">
      {items.map(({ diagnostic, field }, index) => (
        <li key={index}>
          {field ? (
            <a href={formHash(field.collection, field.id)} onClick={() => followLink(field, onNavigate)}>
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
