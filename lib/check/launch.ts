import { bookingContent, hasEngine } from '@/lib/model/content-types/booking';
import { emailContent } from '@/lib/model/content-types/email';
import { hotelContent, ownWebsite } from '@/lib/model/content-types/hotel';
import { snowContent } from '@/lib/model/content-types/snow';
import { baseName, parentFolder } from '@/lib/model/photo-names';
import { createDiagnostic, type SourceLocation, type Diagnostic } from '@/lib/model/diagnostics';
import { groupBy, listLeaves } from '@/lib/model/values';
import { getEntryFile, type Entry } from '@/lib/parse/entries';
import type { Inspection } from '.';
import { findMissingLegalFacts } from './legal';
import { listPassages } from './passages';
import { SAMPLE_DOMAIN, findSampleFacts, findSampleTraces } from './sample-values';

/** What the launch list needs to know besides the content. */
export interface LaunchFacts {
  settings: { siteUrl?: string; bookingUrl?: string; emailKeys?: object; noindex: boolean; date?: string };
  /** The sample's own pictures, by their names in the snapshot. */
  samplePictures: string[];
  /** The sample's logo, icon and film. */
  sampleFiles: { file: string; what: string }[];
}

export interface LaunchList {
  /** The site is ready when every list is empty. */
  tasks: Record<'settings' | 'facts' | 'texts' | 'media', Diagnostic[]>;
  /** Things to review, which may be correct as they are. */
  toReview: Diagnostic[];
}

const SAMPLE_TOWN = /\bKars|Карс/;

function checkSettings({ siteUrl, bookingUrl, noindex, date }: LaunchFacts['settings']): Diagnostic[] {
  const at = (name: string): SourceLocation => ({ file: '.env', path: [name] });
  const isLocal = !siteUrl || SAMPLE_DOMAIN.test(siteUrl) || /\/\/(localhost|127\.)/.test(siteUrl);
  return [
    isLocal && createDiagnostic('noSiteUrl', at('SITE_URL')),
    SAMPLE_DOMAIN.test(bookingUrl ?? '') && createDiagnostic('sampleEngine', at('BOOKING_URL')),
    noindex && createDiagnostic('noindex', at('SITE_NOINDEX')),
    Boolean(date) && createDiagnostic('fixedBuildDate', at('SITE_DATE')),
  ].filter((task) => task !== false);
}

/** The keys in the settings override those in the content. */
function checkEmailKeys(inSettings?: object, inContent?: object): Diagnostic[] {
  const settingsPlace = { file: '.env', path: ['NEXT_PUBLIC_EMAILJS_…'] };
  const keys = inSettings ?? inContent;
  if (!keys) return [createDiagnostic('noEmailKeys', settingsPlace)];
  if (!Object.values(keys).some((key) => /^(\w+_)?abc123$/i.test(key))) return [];
  return [createDiagnostic('exampleEmailKey', inSettings ? settingsPlace : { file: getEntryFile(emailContent) })];
}

function findSampleMarks({ file, written }: Entry): Diagnostic[] {
  const marks = listLeaves(written).filter(({ path, value }) => path.at(-1) === 'sample' && value === true);
  return marks.map(({ path }) => createDiagnostic('sampleMark', { file, path }));
}

function findSampleTexts({ texts }: Entry): Diagnostic[] {
  return [...texts.values()].filter(({ sample }) => sample).map(({ file }) => createDiagnostic('sampleText', { file }));
}

/** What is left to do before the launch, besides fixing the errors that stop the build. */
export function launchList(
  { content, locate, warnings }: Inspection,
  { settings, samplePictures, sampleFiles }: LaunchFacts,
): LaunchList {
  const passages = listPassages(content);
  const lacksEngine = content.find(bookingContent) && !hasEngine(content);
  // Another hotel may have its own reason to mention Kars, so this does not block the launch.
  const sampleTownMentions =
    content.find(hotelContent)?.address.town === 'Kars' ? [] : passages.filter(({ text }) => SAMPLE_TOWN.test(text));
  return {
    tasks: {
      settings: locate([
        ...checkSettings({ ...settings, siteUrl: settings.siteUrl ?? ownWebsite(content) }),
        ...checkEmailKeys(settings.emailKeys, content.find(emailContent)),
        ...(lacksEngine ? [createDiagnostic('noEngine', { file: getEntryFile(bookingContent), path: ['url'] })] : []),
      ]),
      facts: locate([
        ...content.entries.flatMap(findSampleMarks),
        ...(content.find(snowContent)?.example
          ? [createDiagnostic('exampleReport', { file: getEntryFile(snowContent), path: ['example'] })]
          : []),
        ...findMissingLegalFacts(content),
        ...findSampleFacts(content),
        ...findSampleTraces(passages),
      ]),
      texts: locate(content.entries.flatMap(findSampleTexts)),
      media: [
        ...groupBy(samplePictures, parentFolder).map((files) =>
          createDiagnostic('samplePictures', { file: parentFolder(files[0]) }, { names: files.map(baseName) }),
        ),
        ...sampleFiles.map(({ file, what }) => createDiagnostic('sampleFile', { file }, { what })),
      ],
    },
    toReview: [
      ...locate(sampleTownMentions.map((passage) => createDiagnostic('sampleTown', passage))),
      ...warnings.filter(({ code }) => code === 'englishFallback' || code === 'copiedText'),
    ],
  };
}
