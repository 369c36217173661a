import type { ReactNode } from 'react';
import { resolveVariant, type Control } from '../forms/controls';
import { t } from '../language';
import { RoomsField } from '../rates/rooms-field';
import { Notice } from '../ui';
import { CheckboxesField, ChoiceField, SwitchField } from './choice-fields';
import { ColourField } from './colour-field';
import { ConfirmationsField } from './confirmations-field';
import { CopyForm } from './copy-form';
import { DateField, DayOfYearField } from './date-fields';
import { FileField } from './file-field';
import type { FieldProps } from './form-context';
import { GroupField, PerLanguageField } from './group-fields';
import { LanguagesField } from './languages-field';
import { LinkField } from './link-field';
import { ListField } from './list-field';
import { LocalizedTextField } from './localized-text-field';
import { MapLineField } from '../ski/map-line-field';
import { OpenCountField } from '../ski/open-count-field';
import { SlopeStatusesField } from '../ski/slope-statuses-field';
import { AlbumField, PhotoField } from './photo-fields';
import { PageSlugsField, SlugField } from './slug-fields';
import { CellsField, ColumnsField } from './table-fields';
import { PriceField, TextField } from './text-fields';

function AnyListField(props: FieldProps<'list'>): ReactNode {
  const name = props.control.name.slice(1).join('.');
  if (name === 'blocks.columns') return <ColumnsField {...props} />;
  if (name === 'blocks.rows.cells') return <CellsField {...props} />;
  return props.control.isSet ? <CheckboxesField {...props} /> : <ListField {...props} />;
}

function AnyTextField(props: FieldProps<'text'>): ReactNode {
  const isOpenCount = ['snow.liftsOpen', 'snow.pistesOpen'].includes(props.control.name.join('.'));
  return isOpenCount ? <OpenCountField {...props} /> : <TextField {...props} />;
}

/** The component for each type of control. */
const FIELDS: { [Type in Control['type']]: (props: FieldProps<Type>) => ReactNode } = {
  localizedText: LocalizedTextField,
  markdown: LocalizedTextField,
  text: AnyTextField,
  price: PriceField,
  switch: SwitchField,
  sampleMark: SwitchField,
  exampleMark: ({ value }) => Boolean(value) && <Notice>{t('today.exampleReport')}</Notice>,
  choice: ChoiceField,
  reference: ChoiceField,
  link: LinkField,
  slug: SlugField,
  pageSlugs: PageSlugsField,
  country: ChoiceField,
  currency: ChoiceField,
  timeZone: ChoiceField,
  language: ChoiceField,
  date: DateField,
  dayOfYear: DayOfYearField,
  colour: ColourField,
  photo: PhotoField,
  album: AlbumField,
  file: FileField,
  group: GroupField,
  perLanguage: PerLanguageField,
  oneOrPerLanguage: PerLanguageField,
  list: AnyListField,
  rateGrid: RoomsField,
  slopeStatuses: SlopeStatusesField,
  mapLine: MapLineField,
  confirmations: ConfirmationsField,
  copy: CopyForm,
  languages: LanguagesField,
  // A generated id has no input, and a block of an unknown type can only be removed.
  ownId: () => null,
  hidden: () => null,
  variants: () => null,
};

export function Field(props: FieldProps): ReactNode {
  const control = resolveVariant(props.control, props.value);
  const Component = FIELDS[control.type] as (props: FieldProps) => ReactNode;
  return <Component {...props} control={control} />;
}
