import type { ReactNode } from 'react';
import { listsEvery, skiContent, type SlopeList } from '@/lib/model/content-types/ski';
import { SLOPE_STATUSES } from '@/lib/model/mountain-terms';
import { isRecord } from '@/lib/model/values';
import { hotelToday } from '../entries/today';
import { Fieldset } from '../fields/field-frame';
import { useForm, type FieldProps } from '../fields/form-context';
import { Checkbox, Select } from '../fields/inputs';
import { choiceLabel } from '../forms/labels';
import { t } from '../language';
import './ski.css';
import { getSlopeName } from './slope-names';
import { hasOutdatedTicks } from './snow-report';

interface StatusRowProps {
  name: string;
  status: string;
  onChange(status: string): void;
}

function StatusRow({ name, status, onChange }: StatusRowProps): ReactNode {
  const isOpen = status === 'open';
  const reasons = SLOPE_STATUSES.filter((value) => value !== 'open');
  return (
    <li className="ed-slope">
      <Checkbox label={name} checked={isOpen} onChange={(checked) => onChange(checked ? 'open' : 'closed')} />
      {isOpen ? (
        <span className="ed-muted">{choiceLabel(['status'], 'open')}</span>
      ) : (
        <Select
          aria-label={t('slopes.reasonFor', { name })}
          options={reasons.map((value) => ({ value, label: choiceLabel(['status'], value) ?? value }))}
          value={status}
          onChange={onChange}
        />
      )}
    </li>
  );
}

/** A box to tick for each lift or piste that is open, and a reason for each other one. */
export function SlopeStatusesField(props: FieldProps<'slopeStatuses'>): ReactNode {
  const { site, draft, savedValue, set } = useForm();
  const list = props.path[0] as SlopeList;
  const ski = site.inspection.content.find(skiContent);
  const statuses =
    isRecord(props.value) && !hasOutdatedTicks(draft.value, savedValue, hotelToday(site)) ? props.value : undefined;
  const listedIds = ski?.[list].map(({ id }) => id) ?? [];
  // A closed lift that has left the ski area keeps its row until it is ticked, because it is an error.
  const removedIds = Object.keys(statuses ?? {}).filter((id) => !listedIds.includes(id) && statuses?.[id] !== 'open');
  const ids = [...listedIds, ...removedIds];
  if (ids.length === 0) return null;

  function change(next: Record<string, unknown> | undefined): void {
    set(props.path, next);
    if (next && ski && listsEvery(ski, list)) set([`${list}Open`], undefined);
  }

  const setAll = (status: string): void => change(Object.fromEntries(listedIds.map((id) => [id, status])));

  return (
    <Fieldset {...props}>
      {statuses && (
        <ul>
          {ids.map((id) => (
            <StatusRow
              key={id}
              name={getSlopeName(site, list, id)}
              status={String(statuses[id] ?? 'open')}
              onChange={(status) => change({ ...statuses, [id]: status })}
            />
          ))}
        </ul>
      )}
      <div className="ed-actions">
        <button type="button" className="ed-button" onClick={() => setAll('open')}>
          {t(statuses ? 'slopes.allOpen' : 'slopes.start')}
        </button>
        {statuses && (
          <>
            <button type="button" className="ed-button" onClick={() => setAll('closed')}>
              {t('slopes.allClosed')}
            </button>
            <button type="button" className="ed-button ed-quiet" onClick={() => change(undefined)}>
              {t('slopes.stop')}
            </button>
          </>
        )}
      </div>
    </Fieldset>
  );
}
