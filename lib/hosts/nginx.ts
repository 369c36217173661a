import type { RouteTable } from '@/lib/routing/redirects';
import { LANGUAGE_COOKIE } from '@/lib/browser/storage';
import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE } from './caching';
import { unprefixedRules } from './redirect-rules';
import { toPattern, resolveTarget, type Redirect } from './redirects-file';
import { SECURITY_HEADERS } from './security-headers';
import { VERSION_FILE } from '../model/version-file';

function lines<T>(items: T[], write: (item: T) => string): string {
  return items.map(write).join('\n');
}

/** Matches the request as it was sent: a decoded one could inject a line break into the response's headers. */
function formatRedirect(rule: Redirect): string {
  const target = resolveTarget(
    { ...rule, to: rule.to.replaceAll('$', '%24') },
    (index) => `$${index}`,
    '$is_args$args',
  );
  const request = rule.force ? '$request_uri' : '$site_missing';
  return `if (${request} ~ "${toPattern(rule.from).source}") { return ${rule.status} "${target}"; }`;
}

/** All headers are set in the `server` block, because one `add_header` in a location would drop the others. */
export function nginxConfig(table: RouteTable, rules: Redirect[], hiddenFiles: readonly string[]): string {
  return `# Written by the build. Include it in a server block that sets listen, server_name and root.

absolute_redirect off;
charset utf-8;
gzip on;
gzip_vary on;
gzip_proxied any;
gzip_comp_level 6;
gzip_types text/css text/plain text/xml text/javascript application/javascript application/json application/xml image/svg+xml;
error_page 404 /404.html;

set $site_language ${table.locales[0]};
if ($cookie_${LANGUAGE_COOKIE.name} ~ "^(${table.locales.join('|')})$") { set $site_language $1; }

set $site_caching "${REVALIDATE}";
if ($uri ~ "^(${HASHED_FOLDERS.join('|')})") { set $site_caching "${IMMUTABLE}"; }

# The editor reads this file from its own origin. A header with an empty value is not sent.
set $site_readers "";
if ($uri = /${VERSION_FILE}) { set $site_readers "*"; }

add_header Access-Control-Allow-Origin $site_readers always;
add_header Cache-Control $site_caching always;
${lines(Object.entries(SECURITY_HEADERS), ([name, value]) => `add_header ${name} "${value}" always;`)}

# A page is x.html, beside a folder x/ that must not be tried.
location / { try_files $uri $uri.html =404; }

# The folder may also contain .git and the like.
location ~ /\\.(?!well-known/) { return 404; }

# Before 1.21.3, nginx does not know AVIF.
location ~ \\.avif$ { types { } default_type image/avif; try_files $uri =404; }

${lines(['404', '404.html', ...hiddenFiles], (name) => `location = /${name} { internal; }`)}

# No trailing slash. The pattern matches nothing that could redirect to another host.
location ~ "^(/[\\w-]+(?:/[\\w-]+)*)/$" { return 301 $1$is_args$args; }

# Redirects, for URLs that have no file. The first that matches wins.
set $site_missing $request_uri;
if (-f $request_filename) { set $site_missing ""; }
if (-f $request_filename.html) { set $site_missing ""; }
${lines(rules, formatRedirect)}

${lines(unprefixedRules(table), ({ from, to }) => `location = ${from} { return 307 /$site_language${to}$is_args$args; }`)}
`;
}
