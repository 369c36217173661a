import { bookingKind, hasEngine } from '@/lib/model/kinds/booking';
import { emailKind } from '@/lib/model/kinds/email';
import { hotelKind, ownWebsite } from '@/lib/model/kinds/hotel';
import { baseName, folderOf } from '@/lib/model/photo-names';
import { problem, type Place, type Problem } from '@/lib/model/problems';
import { groupBy, leavesOf } from '@/lib/model/values';
import { fileOf, type Entry } from '@/lib/parse/entries';
import type { Inspection } from '.';
import { passagesOf } from './passages';
import { SAMPLE_ADDRESS, sampleFacts, sampleWords } from './sample-values';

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
  tasks: Record<'settings' | 'facts' | 'texts' | 'media', Problem[]>;
  /** Things to review, which may be correct as they are. */
  doubts: Problem[];
}

const SAMPLE_TOWN = /\bKars|Карс/;

function checkSettings({ siteUrl, bookingUrl, emailKeys, noindex, date }: LaunchFacts['settings']): Problem[] {
  const at = (name: string): Place => ({ file: '.env', path: [name] });
  const isLocal = !siteUrl || SAMPLE_ADDRESS.test(siteUrl) || /\/\/(localhost|127\.)/.test(siteUrl);
  const isExample = Object.values(emailKeys ?? {}).some((key) => /^(\w+_)?abc123$/i.test(key));
  return [
    isLocal && problem('noSiteUrl', at('SITE_URL')),
    SAMPLE_ADDRESS.test(bookingUrl ?? '') && problem('sampleEngine', at('BOOKING_URL')),
    !emailKeys && problem('noEmailKeys', at('NEXT_PUBLIC_EMAILJS_…')),
    isExample && problem('exampleEmailKey', at('NEXT_PUBLIC_EMAILJS_…')),
    noindex && problem('noindex', at('SITE_NOINDEX')),
    Boolean(date) && problem('fixedBuildDate', at('SITE_DATE')),
  ].filter((task) => task !== false);
}

function findSampleMarks({ file, written }: Entry): Problem[] {
  const marks = leavesOf(written).filter(({ path, value }) => path.at(-1) === 'sample' && value === true);
  return marks.map(({ path }) => problem('sampleMark', { file, path }));
}

function findSampleTexts({ texts }: Entry): Problem[] {
  return [...texts.values()].filter(({ sample }) => sample).map(({ file }) => problem('sampleText', { file }));
}

/** What is left to do before the launch, besides fixing the errors that stop the build. */
export function launchList(
  { content, locate, warnings }: Inspection,
  { settings, samplePictures, sampleFiles }: LaunchFacts,
): LaunchList {
  const passages = passagesOf(content);
  const lacksEngine = content.find(bookingKind) && !hasEngine(content);
  // Another hotel may have its own reason to mention Kars, so this does not block the launch.
  const doubts =
    content.find(hotelKind)?.address.town === 'Kars' ? [] : passages.filter(({ text }) => SAMPLE_TOWN.test(text));
  return {
    tasks: {
      settings: locate([
        ...checkSettings({
          ...settings,
          siteUrl: settings.siteUrl ?? ownWebsite(content),
          emailKeys: settings.emailKeys ?? content.find(emailKind),
        }),
        ...(lacksEngine ? [problem('noEngine', { file: fileOf(bookingKind), path: ['url'] })] : []),
      ]),
      facts: locate([...content.entries.flatMap(findSampleMarks), ...sampleFacts(content), ...sampleWords(passages)]),
      texts: locate(content.entries.flatMap(findSampleTexts)),
      media: [
        ...groupBy(samplePictures, folderOf).map((files) =>
          problem('samplePictures', { file: folderOf(files[0]) }, { names: files.map(baseName) }),
        ),
        ...sampleFiles.map(({ file, what }) => problem('sampleFile', { file }, { what })),
      ],
    },
    doubts: [
      ...locate(doubts.map((passage) => problem('sampleTown', passage))),
      ...warnings.filter(({ code }) => code === 'englishFallback' || code === 'copiedText'),
    ],
  };
}
