import { useState, type ReactNode } from 'react';
import { listAt, valueAt } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import { Fieldset } from '../fields/field-frame';
import { useForm, type FieldProps } from '../fields/form-context';
import { t } from '../language';
import { Icon } from '../ui';
import { MapDialog } from './map-dialog';
import { readMapLine, type MapLine } from './map-line';

/** Opens the map, on which staff draw a lift or a piste and place its sign. */
export function MapLineField(props: FieldProps<'mapLine'>): ReactNode {
  const { draft, languages, set } = useForm();
  const [isDrawing, setDrawing] = useState(false);
  const itemPath = props.path.slice(0, -1);
  const item = valueAt(draft.value, itemPath);
  const photo = valueAt(draft.value, ['map', 'photo', 'src']);
  const line = readMapLine(item, itemPath[0]);
  const otherLines = ['pistes', 'lifts'].flatMap((list) =>
    listAt(draft.value, [list]).flatMap((other) => (other === item ? [] : readMapLine(other, list))),
  );

  function change({ points, sign }: MapLine): void {
    const isLine = points.length > 1;
    set(props.path, isLine ? points : undefined);
    set([...itemPath, 'sign'], isLine ? sign : undefined);
  }

  return (
    <Fieldset {...props}>
      {typeof photo === 'string' ? (
        <button type="button" className="ed-button" onClick={() => setDrawing(true)}>
          <Icon name="edit" /> {t(line.points.length > 0 ? 'drawing.change' : 'drawing.start')}
        </button>
      ) : (
        <p className="ed-hint">{t('drawing.needsPhoto')}</p>
      )}
      {isDrawing && (
        <MapDialog
          name={getTitle(item, languages) ?? String(valueAt(item, ['id']) ?? '…')}
          photo={String(photo)}
          initialLine={line}
          otherLines={otherLines}
          onChange={change}
          onClose={() => setDrawing(false)}
        />
      )}
    </Fieldset>
  );
}
