import { BACKENDS, type Repository } from '@/editor/setup';
import { DiagnosticError, type FormattedDiagnostic } from '@/lib/source/errors';

const DEFAULT_SERVERS: Record<string, string> = { gitlab: 'https://gitlab.com', github: 'https://github.com' };

/** The token may only be sent over HTTPS, or to the browser's own machine. */
const SECURE_SERVER_URL = /^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?(\/[\w./-]*)?$/;

/** Reads and validates the EDITOR_… settings. */
export function readRepository(env: Record<string, string | undefined> = process.env): Repository {
  const value = (name: string): string => env[`EDITOR_${name}`]?.trim() ?? '';
  const backend = BACKENDS.find((name) => name === value('BACKEND').toLowerCase());
  const server = (value('SERVER') || (DEFAULT_SERVERS[backend ?? 'gitlab'] ?? '')).replace(/\/+$/, '');
  const name = value('REPOSITORY').replace(/\.git$/, '');
  const invalid = (setting: string, fix: string): FormattedDiagnostic => ({
    file: '.env (or the environment)',
    place: `EDITOR_${setting}`,
    cause: value(setting) ? `"${value(setting)}" cannot be used.` : 'It is not set.',
    fix,
  });
  const diagnostics = [
    !backend && invalid('BACKEND', `Write one of ${BACKENDS.join(', ')}. See docs/hotel/publishing.md.`),
    !/^[\w.-]+(\/[\w.-]+)+$/.test(name) &&
      invalid('REPOSITORY', 'Write the repository’s owner and name, such as hotel/website.'),
    !SECURE_SERVER_URL.test(server) &&
      invalid('SERVER', 'Write the git server’s address with https://, such as https://git.hotel.example.'),
  ].filter((diagnostic) => diagnostic !== false);
  if (!backend || diagnostics.length > 0) throw new DiagnosticError(diagnostics);
  return { backend, server, name, branch: value('BRANCH') || 'main', appId: value('APP_ID') || undefined };
}
