import type { ReactNode } from 'react';
import { entryHref } from '../app/routes';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { useSite } from '../entries/site';
import { BREADCRUMB_SEPARATOR, fullBreadcrumbs } from '../forms/breadcrumbs';
import { formatForStaff } from '../forms/diagnostics';
import { t } from '../language';
import { Icon } from '../ui';

interface DiagnosticListProps {
  items: FieldDiagnostic[];
  /** Leaves the messages out, where the text above the list already says what is wrong. */
  showsOnlyPlaces?: boolean;
}

/** Lists diagnostics as links to their fields. */
export function DiagnosticList({ items, showsOnlyPlaces }: DiagnosticListProps): ReactNode {
  const site = useSite();
  return (
    <ul className="ed-rows">
      {items.map(({ diagnostic, field }, index) => {
        const text = (
          <span className="ed-row-text">
            <strong>{field ? fullBreadcrumbs(field, site).join(BREADCRUMB_SEPARATOR) : t('toDo.forMaintainer')}</strong>
            {!showsOnlyPlaces && <small>{formatForStaff(diagnostic)}</small>}
          </span>
        );
        return (
          <li key={index}>
            {field ? (
              <a className="ed-row" href={entryHref(field.collection.name, field.id, field.path)}>
                {text}
                <Icon name="forward" />
              </a>
            ) : (
              <div className="ed-row">{text}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
