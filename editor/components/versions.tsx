import { useEffect, useState, type ReactNode } from 'react';
import { regionalTag } from '@/i18n/locales';
import { cleanText } from '@/lib/parse/clean-text';
import { editorLanguage, t } from '../language';
import type { Version } from '../repository/hosts';
import { getHost } from '../repository/site';
import { Collapsible } from './collapsible';
import { useForm } from './form-context';

function formatDate({ date }: Version): string {
  return new Date(date).toLocaleString(regionalTag(editorLanguage()), { dateStyle: 'medium', timeStyle: 'short' });
}

/** Lists the commits that changed any of the files, newest first. */
async function fetchVersions(files: string[]): Promise<Version[]> {
  const histories = await Promise.all(files.map((file) => getHost().versions(file)));
  const byCommit = new Map(histories.flat().map((version) => [version.commit, version]));
  return [...byCommit.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

async function fetchText(file: string, commit: string): Promise<string> {
  try {
    const blob = await getHost().read(file, commit);
    return cleanText(await blob.text());
  } catch (error) {
    // A translation's file may have been added after this commit.
    if ((error as Error).cause === 404) return '';
    throw error;
  }
}

function VersionList(): ReactNode {
  const { draft, site, set } = useForm();
  const { collection, id, sources } = draft;
  const [versions, setVersions] = useState<Version[]>();
  const [note, setNote] = useState('');
  const languages = Object.keys(sources);
  const savedFiles = languages.map((language) => collection.file(id, language)).filter((file) => site.shas.has(file));
  // An effect's dependency must be a string, because the array is new at every render.
  const savedFilesJson = JSON.stringify(savedFiles);
  useEffect(() => {
    fetchVersions(JSON.parse(savedFilesJson)).then(setVersions, () => setNote(t('status.offline')));
  }, [savedFilesJson, site]);

  async function restore(version: Version): Promise<void> {
    const requests = languages.map(async (language) => [
      language,
      await fetchText(collection.file(id, language), version.commit),
    ]);
    const texts = await Promise.all(requests).catch(() => undefined);
    const value = texts && collection.format.read(Object.fromEntries(texts));
    if (value) set([], value);
    setNote(value ? t('versions.restored', { date: formatDate(version) }) : t('versions.notRestored'));
  }

  function getStatus(): string {
    if (note) return note;
    if (!versions) return t('app.loading');
    return versions.length < 2 ? t('versions.empty') : '';
  }

  return (
    <>
      <p role="status">{getStatus()}</p>
      <ol className="ed-versions">
        {versions?.map((version, index) => (
          <li key={version.commit}>
            <span>
              {formatDate(version)} <span className="ed-hint">{version.author}</span>
            </span>
            {index === 0 ? (
              <span className="ed-hint">{t('versions.current')}</span>
            ) : (
              <button type="button" onClick={() => restore(version)}>
                {t('versions.restore')}
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Restoring a version only fills in the form. It is then checked and saved like any other change. */
export function Versions(): ReactNode {
  return (
    <Collapsible title={t('versions.title')} paths={[]}>
      <VersionList />
    </Collapsible>
  );
}
