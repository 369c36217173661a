import type { ReactNode } from 'react';
import { toFieldDiagnostics } from '../entries/field-diagnostics';
import { useSite } from '../entries/site';
import { t } from '../language';
import { DiagnosticList } from '../to-do/diagnostic-list';

const MAX_ERRORS = 10;

/** Runs the build's checks on the commit that has not arrived. */
export default function LateReason(): ReactNode {
  const errors = toFieldDiagnostics(useSite().inspection.errors);
  return (
    <div className="ed-stack">
      <p>{t(errors.length > 0 ? 'live.contentErrors' : 'live.noContentErrors')}</p>
      {errors.length > 0 && <DiagnosticList items={errors.slice(0, MAX_ERRORS)} />}
    </div>
  );
}
