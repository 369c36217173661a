import type { Problem } from '@/lib/model/problems';
import type { ProblemWording } from './en';
import type { Told } from './files.en';

/** A message quotes what was written, which may be a whole file. */
export function shortened(text: string): string {
  return text.length > 700 ? `${text.slice(0, 200)} … ${text.slice(-200)}` : text;
}

/** A problem's cause and its fix, in the given wording. */
export function tell({ code, arguments: values }: Pick<Problem, 'code' | 'arguments'>, wording: ProblemWording): Told {
  const [cause, fix] = wording[code](values as never);
  return [shortened(cause), shortened(fix)];
}
