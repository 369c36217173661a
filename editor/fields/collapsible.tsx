import clsx from 'clsx';
import { useState, type ReactNode, type ToggleEvent } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import { startsWith } from '@/lib/model/values';
import { t } from '../language';
import { diagnosticsWithin, useForm } from './form-context';

interface CollapsibleProps {
  title: ReactNode;
  /** The fields inside. The section counts their diagnostics, and opens when one of them is to be focused. */
  paths: FieldPath[];
  defaultOpen?: boolean;
  children: ReactNode;
}

/** A section of a form. Its fields are not rendered while it is closed, which keeps a long form fast on a phone. */
export function Collapsible({ title, paths, defaultOpen = false, children }: CollapsibleProps): ReactNode {
  const form = useForm();
  const { focusRequest } = form;
  const [isToggledOpen, setToggledOpen] = useState(defaultOpen);
  // A focus request opens the section only once, so that the user can close it again.
  const [handledRequest, setHandledRequest] = useState<object>();
  const hasNewRequest = focusRequest !== undefined && focusRequest !== handledRequest;
  const isOpen = isToggledOpen || (hasNewRequest && paths.some((path) => startsWith(focusRequest.path, path)));
  const diagnostics = paths.flatMap((path) => diagnosticsWithin(form, path));

  function handleToggle({ target, currentTarget }: ToggleEvent<HTMLDetailsElement>): void {
    // React also delivers the toggle events of nested sections.
    if (target !== currentTarget) return;
    setToggledOpen(currentTarget.open);
    setHandledRequest(focusRequest);
  }

  return (
    <details className="ed-fold" open={isOpen} onToggle={handleToggle}>
      <summary>
        <span className="ed-fold-title">{title}</span>
        {diagnostics.length > 0 && (
          <span
            role="img"
            aria-label={t('field.toCheck', { count: diagnostics.length })}
            className={clsx('ed-count', diagnostics.some(({ blocksSave }) => blocksSave) ? 'ed-error' : 'ed-warning')}
          >
            {diagnostics.length}
          </span>
        )}
      </summary>
      {isOpen && <div className="ed-fields">{children}</div>}
    </details>
  );
}
