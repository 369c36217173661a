import type { CmsConfig, Collection, CollectionFile, Field } from '@sveltia/cms';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { GROUPS, type Subject } from '../entries/subjects';
import { DESTINATIONS, MOST_MEGABYTES, type Destination } from '../entries/uploads';
import { collectionLabel } from '../forms/labels';
import { t } from '../language';
import { pageOf } from '../preview/route';
import { apiRoot, type EditorSetup } from '../setup';

const ICONS: Record<string, string> = {
  daily: 'today',
  offer: 'sell',
  room: 'bed',
  post: 'edit_note',
  page: 'note_add',
  content: 'web',
  legal: 'gavel',
  settings: 'settings',
};

/** Drawn anew as WebP, a photo has no EXIF, and so no location. The site shows none larger. */
const PHOTOS = { raster_image: { format: 'webp', quality: 88, width: 2880, height: 2880 } } as const;
const LIMIT = { max_file_size: MOST_MEGABYTES * 1e6, slugify_filename: true };

/** Sveltia takes no other ending for the format of a Markdown file. */
export const formatName = ({ name, format }: Subject): string =>
  `hotel-${name}${format.extension === 'md' ? '-frontmatter' : ''}`;

function folderOptions(destination: Destination): object {
  const { folder, root } = DESTINATIONS[destination];
  const config = { ...LIMIT, transformations: destination === 'photos' ? PHOTOS : {} };
  const path = `/${folder}/`.slice(`/${root}`.replace(/\/$/, '').length, -1) || '/';
  return { media_folder: `/${folder}`, public_folder: path, media_libraries: { default: { config } } };
}

/**
 * Only `edits` shows. The "relay" fields lend the form their value or their upload folder. `source` is not declared,
 * because a duplicate would begin with it empty.
 */
function fieldsOf(subject: Subject): Field[] {
  const hidden = { widget: 'hidden', i18n: subject.byLanguage };
  const relays = [
    ...(subject.many ? [{ name: 'address' }] : []),
    ...(subject.byLanguage ? [] : (['documents', 'brand'] as const).map((name) => ({ name, ...folderOptions(name) }))),
  ];
  return [
    ...['title', 'rank'].map((name) => ({ ...hidden, name })),
    ...(subject.byLanguage ? [{ ...hidden, name: 'language', default: '{{locale}}' }] : []),
    ...relays.map((relay) => ({ ...relay, required: false, widget: 'relay' })),
    {
      ...folderOptions('photos'),
      required: false,
      i18n: subject.byLanguage,
      name: 'edits',
      label: collectionLabel(subject.many ? `${subject.name}/one` : subject.name),
      widget: 'form',
      subject: subject.name,
    },
  ];
}

function optionsOf(subject: Subject): Pick<CollectionFile, 'label' | 'format' | 'fields' | 'i18n' | 'editor'> {
  return {
    label: collectionLabel(subject.name),
    format: formatName(subject),
    fields: fieldsOf(subject),
    i18n: subject.byLanguage,
    editor: { preview: Boolean(pageOf(subject)) },
  };
}

function collectionOf([name, subjects]: (typeof GROUPS)[number]): Collection {
  const [subject] = subjects;
  if (!subject?.many) {
    const files = subjects.map((own) => ({ ...optionsOf(own), name: own.name, file: own.file('', '{{locale}}') }));
    return {
      name,
      label: collectionLabel(name),
      icon: ICONS[name],
      i18n: subjects.some((own) => own.byLanguage),
      files,
    };
  }
  const [folder = '', rest = ''] = subject.file('\0', '').split('/\0');
  return {
    ...optionsOf(subject),
    name,
    label_singular: collectionLabel(`${name}/one`),
    icon: ICONS[name],
    folder,
    path: `{{slug}}${rest.replace(/\..*/, '')}`,
    slug: { template: '{{address}}', editable: false },
    summary: '{{title}}',
    thumbnail: false,
    sortable_fields: { fields: ['rank', 'title'], default: { field: 'rank' } },
  };
}

function backendOf({ repository }: EditorSetup): CmsConfig['backend'] {
  const { backend: name, server, branch, appId } = repository;
  // GitHub has no sign-in that works without a server of one's own.
  const oauth = appId && name !== 'github' ? { base_url: server, app_id: appId } : undefined;
  return {
    name,
    repo: repository.name,
    branch,
    api_root: apiRoot(repository),
    auth_methods: oauth ? ['oauth', 'token'] : ['token'],
    ...oauth,
    ...(oauth && name === 'gitlab' && { auth_type: 'pkce' }),
  } as CmsConfig['backend'];
}

export function configOf(setup: EditorSetup): CmsConfig {
  return {
    load_config_file: false,
    backend: backendOf(setup),
    app_title: t('app.title', { hotel: setup.hotelName }),
    site_url: setup.siteUrl,
    show_preview_links: false,
    media_folder: PHOTO_FOLDER.slice(0, -1),
    public_folder: '/',
    media_libraries: { default: { config: { ...LIMIT, transformations: PHOTOS } }, stock_assets: false },
    i18n: { structure: 'multiple_files', locales: setup.languages },
    collections: GROUPS.map(collectionOf),
  };
}

/** The address of a form within the editor. */
export function formHash(subject: Subject, id: string): string {
  const [group] = GROUPS.find(([, subjects]) => subjects.includes(subject)) ?? [];
  return `#/collections/${group}/entries/${subject.many ? id + (subject.byLanguage ? '/index' : '') : subject.name}`;
}
