// The editor's to-do list: errors, missing translations and the launch checklist.
import type { Inspection } from '@/lib/check';
import { launchList, type LaunchFacts } from '@/lib/check/launch';
import { excerpt, unchangedTexts } from '@/lib/check/sample-texts';
import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import { MISSING_TRANSLATION_CODES, toFieldDiagnostics, type FieldDiagnostic } from '../entries/field-diagnostics';

export type Tasks = Record<'mistakes' | 'untranslated' | 'launch' | 'sampleTexts' | 'advice', FieldDiagnostic[]>;

/** Reports each field that still uses one of the sample hotel's photos, films or brand files. */
function findSampleMedia({ content }: Inspection, { samplePictures, sampleFiles }: LaunchFacts): Diagnostic[] {
  const samples = new Set(samplePictures.map((file) => photoKey(file.slice(PHOTO_FOLDER.length))));
  const isSample = (photo: unknown): boolean => samples.has(photoKey(String(valueAt(photo, ['src']))));
  const inFields = content.entries.flatMap(({ file, fields, data }) =>
    fields.flatMap(({ field, path, value }) => {
      const film = field === 'publicFile' && sampleFiles.find((sample) => sample.file === `public${String(value)}`);
      if (film) return createDiagnostic('sampleFile', { file, path }, film);
      // An album is reported once, not for each of its photos.
      let photos: unknown[] = [];
      if (field === 'album') photos = (valueAt(data, [...path, 'photos']) as unknown[] | undefined) ?? [];
      if (field === 'photo' && path.at(-2) !== 'photos') photos = [value];
      return photos.some(isSample) ? createDiagnostic('samplePictures', { file, path }, { names: [] }) : [];
    }),
  );
  const theme = content.entries.find(({ contentType }) => contentType.name === 'theme');
  const brand = sampleFiles.filter(({ what }) => what !== 'film' && !valueAt(theme?.written, [what]));
  return [
    ...inFields,
    ...brand.map((file) => createDiagnostic('sampleFile', { file: theme?.file ?? '', path: [file.what] }, file)),
  ];
}

export function listTasks(inspection: Inspection, facts: LaunchFacts): Tasks {
  const { errors, warnings, content } = inspection;
  const { tasks, toReview } = launchList(inspection, facts);
  const isGap = ({ code }: Diagnostic): boolean =>
    [...MISSING_TRANSLATION_CODES, 'itemWaits', 'noAlt', 'englishFallback', 'copiedText'].includes(code);
  // The checklist points to .env for the EmailJS keys. The editor cannot edit that, so it points to email.json.
  const settings = tasks.settings.map((task) =>
    task.code === 'noEmailKeys' ? { ...task, file: 'content/email.json', path: [] } : task,
  );
  const texts = unchangedTexts(content).map(([first]) => ({
    ...createDiagnostic('sampleText', first),
    arguments: { excerpt: excerpt(first.text) },
  }));
  return {
    mistakes: toFieldDiagnostics(errors.filter((error) => !isGap(error))),
    untranslated: toFieldDiagnostics([...errors, ...warnings].filter(isGap)),
    launch: toFieldDiagnostics([...settings, ...tasks.facts, ...tasks.texts, ...findSampleMedia(inspection, facts)]),
    sampleTexts: toFieldDiagnostics(texts),
    advice: toFieldDiagnostics([...warnings, ...toReview].filter((warning) => !isGap(warning))),
  };
}
