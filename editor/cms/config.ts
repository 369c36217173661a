import type { CmsConfig, Collection as CmsCollection, CollectionFile, Field } from '@sveltia/cms';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { GROUPS, type Collection } from '../entries/collections';
import { DESTINATIONS, MAX_MEGABYTES, type Destination } from '../entries/uploads';
import { collectionLabel } from '../forms/labels';
import { t } from '../language';
import { findPreviewPage } from '../preview/route';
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
const LIMIT = { max_file_size: MAX_MEGABYTES * 1e6, slugify_filename: true };

/** Sveltia takes no other ending for the format of a Markdown file. */
export const formatName = ({ name, format }: Collection): string =>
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
function fieldsOf(collection: Collection): Field[] {
  const hidden = { widget: 'hidden', i18n: collection.byLanguage };
  const relays = [
    ...(collection.many ? [{ name: 'address' }] : []),
    ...(collection.byLanguage
      ? []
      : (['documents', 'brand'] as const).map((name) => ({ name, ...folderOptions(name) }))),
  ];
  return [
    ...['title', 'rank'].map((name) => ({ ...hidden, name })),
    ...(collection.byLanguage ? [{ ...hidden, name: 'language', default: '{{locale}}' }] : []),
    ...relays.map((relay) => ({ ...relay, required: false, widget: 'relay' })),
    {
      ...folderOptions('photos'),
      required: false,
      i18n: collection.byLanguage,
      name: 'edits',
      label: collectionLabel(collection.many ? `${collection.name}/one` : collection.name),
      widget: 'form',
      collectionName: collection.name,
    },
  ];
}

function optionsOf(collection: Collection): Pick<CollectionFile, 'label' | 'format' | 'fields' | 'i18n' | 'editor'> {
  return {
    label: collectionLabel(collection.name),
    format: formatName(collection),
    fields: fieldsOf(collection),
    i18n: collection.byLanguage,
    editor: { preview: Boolean(findPreviewPage(collection)) },
  };
}

function collectionOf([name, collections]: (typeof GROUPS)[number]): CmsCollection {
  const [collection] = collections;
  if (!collection?.many) {
    const files = collections.map((own) => ({ ...optionsOf(own), name: own.name, file: own.file('', '{{locale}}') }));
    return {
      name,
      label: collectionLabel(name),
      icon: ICONS[name],
      i18n: collections.some((own) => own.byLanguage),
      files,
    };
  }
  const [folder = '', rest = ''] = collection.file('\0', '').split('/\0');
  return {
    ...optionsOf(collection),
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

export function buildConfig(setup: EditorSetup): CmsConfig {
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
export function formHash(collection: Collection, id: string): string {
  const [group] = GROUPS.find(([, collections]) => collections.includes(collection)) ?? [];
  return `#/collections/${group}/entries/${collection.many ? id + (collection.byLanguage ? '/index' : '') : collection.name}`;
}
