import { diagnosticToString } from '@/lib/source/errors';
import { inspectSite } from './inspect';

function formatCount(count: number, noun: string): string {
  return `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
}

/** `karcam-site check`: reports every error in the content, messages, photos and settings. A build runs the same check. */
export async function checkContent(): Promise<void> {
  const { errors, warnings } = await inspectSite();
  for (const warning of warnings) console.log(`Warning: ${diagnosticToString(warning)}\n`);
  for (const error of errors) console.log(`Error: ${diagnosticToString(error)}\n`);
  console.log(`Found ${formatCount(errors.length, 'error')} and ${formatCount(warnings.length, 'warning')}.`);
  process.exitCode = errors.length > 0 ? 1 : 0;
}
