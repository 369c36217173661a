import type { ReactNode } from 'react';
import type { ControlOf } from '../forms/controls';
import { t } from '../language';
import type { UploadKind } from '../media/upload';
import { toDisplayName } from '../media/upload-names';
import { Icon } from '../ui';
import { Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { UploadButton } from './upload-button';

function getUploadKind({ fileType, name }: ControlOf<'file'>): UploadKind {
  if (fileType !== 'picture') return fileType;
  return name.at(-1) === 'icon' ? 'icon' : 'logo';
}

export function FileField(props: FieldProps<'file'>): ReactNode {
  const { control, path, value } = props;
  const { set } = useForm();
  return (
    <Fieldset {...props}>
      {typeof value === 'string' && (
        <p className="ed-inline">
          <Icon name="document" /> {toDisplayName(value)}
        </p>
      )}
      <div className="ed-actions">
        <UploadButton
          label={t('upload.chooseFile')}
          kind={getUploadKind(control)}
          onDone={([name]) => set(path, name)}
        />
        {Boolean(value) && (
          <button type="button" className="ed-button ed-quiet" onClick={() => set(path, undefined)}>
            {t('list.remove')}
          </button>
        )}
      </div>
    </Fieldset>
  );
}
