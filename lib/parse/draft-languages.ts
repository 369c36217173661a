import { setJsonValue } from '@/lib/json/edit';
import { DEFAULT_LANGUAGES } from '@/lib/model/content-types/site';
import { SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { isRecord, listAt } from '@/lib/model/values';
import { parseJson } from './json-source';

/** The snapshot as translators work on it: its draft languages count as published, and the first one fills all gaps. */
export function withDraftLanguages(snapshot: Snapshot): Snapshot {
  let text = snapshot.texts.get(SITE_FILE) ?? '';
  const { value: site, diagnostics } = parseJson(SITE_FILE, text);
  if (!isRecord(site) || diagnostics.length > 0) return snapshot;

  const published = site.languages ?? DEFAULT_LANGUAGES;
  const drafts = listAt(site, ['draftLanguages']);
  if (Array.isArray(published) && drafts.length > 0) {
    text = setJsonValue(text, ['languages'], [...new Set([...published, ...drafts])]);
  }
  text = setJsonValue(text, ['missingTranslations'], 'use-default');
  return { ...snapshot, texts: new Map(snapshot.texts).set(SITE_FILE, text) };
}
