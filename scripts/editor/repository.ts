import { BACKENDS, type Repository } from '@/editor/setup';
import { ProblemError, type WordedProblem } from '@/lib/source/errors';

const USUAL_SERVERS: Record<string, string> = { gitlab: 'https://gitlab.com', github: 'https://github.com' };

/** The browser sends a token only by HTTPS, or to its own machine. */
const SERVER = /^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?(\/[\w./-]*)?$/;

/** The repository that the EDITOR_… settings name. */
export function readRepository(env: Record<string, string | undefined> = process.env): Repository {
  const value = (name: string): string => env[`EDITOR_${name}`]?.trim() ?? '';
  const backend = BACKENDS.find((name) => name === value('BACKEND').toLowerCase());
  const server = (value('SERVER') || (USUAL_SERVERS[backend ?? 'gitlab'] ?? '')).replace(/\/+$/, '');
  const name = value('REPOSITORY').replace(/\.git$/, '');
  const wrong = (setting: string, fix: string): WordedProblem => ({
    file: '.env (or the environment)',
    place: `EDITOR_${setting}`,
    cause: value(setting) ? `"${value(setting)}" cannot be used.` : 'It is not set.',
    fix,
  });
  const problems = [
    !backend && wrong('BACKEND', `Write one of ${BACKENDS.join(', ')}. See docs/hotel/publishing.md.`),
    !/^[\w.-]+(\/[\w.-]+)+$/.test(name) &&
      wrong('REPOSITORY', 'Write the repository’s owner and name, such as hotel/website.'),
    !SERVER.test(server) &&
      wrong('SERVER', 'Write the git server’s address with https://, such as https://git.hotel.example.'),
  ].filter((found) => found !== false);
  if (!backend || problems.length > 0) throw new ProblemError(problems);
  return { backend, server, name, branch: value('BRANCH') || 'main', appId: value('APP_ID') || undefined };
}
