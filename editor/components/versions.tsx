import { useEffect, useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { cleanText } from '@/lib/parse/clean-text';
import { editorLanguage, tell } from '../language';
import type { Version } from '../repository/hosts';
import { getHost } from '../repository/site';
import { useForm } from './form-context';
import { Fold } from './group-fields';

const dateOf = ({ date }: Version): string =>
  new Date(date).toLocaleString(editorLanguage() === 'tr' ? 'tr' : 'en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

async function versionsOf(files: string[]): Promise<Version[]> {
  const all = (await Promise.all(files.map((file) => getHost().versions(file)))).flat();
  return [...new Map(all.map((version) => [version.commit, version])).values()].sort(
    (a, b) => Date.parse(b.date) - Date.parse(a.date),
  );
}

/** A language's file may not have been there yet. */
function textAt(file: string, commit: string): Promise<string> {
  const read = getHost().read(file, commit);
  return read.then(
    async (blob) => cleanText(await blob.text()),
    (error: Error) => (error.cause === 404 ? '' : Promise.reject(error)),
  );
}

function VersionList(): ReactNode {
  const { draft, site, set } = useForm();
  const { subject, id, sources } = draft;
  const [versions, setVersions] = useState<Version[]>();
  const [note, setNote] = useState('');
  const files = Object.keys(sources)
    .map((language) => subject.file(id, language))
    .filter((file) => site.shas.has(file))
    .join('\n');
  useEffect(() => {
    versionsOf(files.split('\n').filter(Boolean)).then(setVersions, () => setNote(tell(WORDS.offline)));
  }, [files, site]);

  async function restore(version: Version): Promise<void> {
    const read = async (language: string): Promise<string[]> => [
      language,
      await textAt(subject.file(id, language), version.commit),
    ];
    const texts = await Promise.all(Object.keys(sources).map(read)).catch(() => undefined);
    const value = texts && subject.format.read(Object.fromEntries(texts));
    if (value) set([], value);
    setNote(value ? tell(WORDS.restored, { date: dateOf(version) }) : tell(WORDS.notRestored));
  }
  return (
    <>
      <p role="status">{note || (!versions ? tell(WORDS.loading) : versions.length < 2 && tell(WORDS.noVersions))}</p>
      <ol className="ed-versions">
        {versions?.map((version, index) => (
          <li key={version.commit}>
            <span>
              {dateOf(version)} <span className="ed-hint">{version.author}</span>
            </span>
            {index === 0 ? (
              <span className="ed-hint">{tell(WORDS.current)}</span>
            ) : (
              <button type="button" onClick={() => restore(version)}>
                {tell(WORDS.restore)}
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** An earlier version comes back into the form, to be checked and saved like any change. */
export function Versions(): ReactNode {
  return (
    <Fold title={tell(WORDS.versions)} paths={[]}>
      <VersionList />
    </Fold>
  );
}
