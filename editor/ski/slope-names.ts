import { skiContent, type SlopeList } from '@/lib/model/content-types/ski';
import { getTitle } from '../entries/draft';
import { getLanguages, type Site } from '../entries/site';
import { editorLanguage, t } from '../language';

/** A lift's or a piste's name. A lift that the ski area does not have is named by its id. */
export function getSlopeName(site: Site, list: SlopeList, id: string): string {
  if (list === 'pistes') return t('slopes.piste', { id });
  const lift = site.inspection.content.find(skiContent)?.lifts.find((other) => other.id === id);
  return getTitle(lift, [editorLanguage(), ...getLanguages(site)]) ?? id;
}
