// A fake `fetch` that accepts only what a git host's published API description allows.
import { readFileSync } from 'node:fs';
import { listLeaves } from '@/lib/model/values';

/** By dotted path. The items of an array have the array's own path. */
export type Fields = Record<string, { type: string; enum?: unknown[]; required?: true }>;

export interface Operation {
  method: string;
  path: string;
  query: Fields;
  body: Fields;
  /** Each field's type, by dotted path. */
  response: Record<string, string>;
}

export interface Api {
  operations: Operation[];
}

export interface ApiRequest {
  /** The end of the description's path, after the repository, such as `branches/{branch}`. */
  route: string;
  /** The path's parameters, decoded. */
  params: Record<string, string>;
  query: Record<string, string>;
  body?: Record<string, unknown>;
  headers: Headers;
}

export const ORIGINS = { github: 'https://api.github.com', gitlab: 'https://gitlab.com', gitea: 'https://git.example' };

/** GitHub's and Gitea's file paths keep their slashes. Every other parameter is a single encoded segment. */
const MULTI_SEGMENT = ['path', 'filepath'];

const QUERY_FORMATS = { integer: /^\d+$/, boolean: /^(true|false)$/ };

function matchPath(template: string, pathname: string): Record<string, string> | undefined {
  const pattern = template.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${MULTI_SEGMENT.includes(name) ? '.+' : '[^/]+'})`,
  );
  const groups = new RegExp(`^${pattern}$`).exec(pathname)?.groups;
  return groups && Object.fromEntries(Object.entries(groups).map(([name, text]) => [name, decodeURIComponent(text)]));
}

const hasJsonType = (value: unknown, type: string): boolean =>
  type === 'integer' ? Number.isInteger(value) : typeof value === type;
const hasQueryType = (value: unknown, type: string): boolean => QUERY_FORMATS[type]?.test(value) ?? true;

function checkFields(where: string, values: object, fields: Fields, hasType: typeof hasJsonType): void {
  for (const [name, value] of Object.entries(values)) {
    const field = fields[name];
    if (!field) throw new Error(`${where} has no "${name}".`);
    const isValid = hasType(value, field.type) && (field.enum?.includes(value) ?? true);
    if (!isValid) throw new Error(`${where} does not allow ${JSON.stringify(value)} for "${name}".`);
  }
  for (const [name, { required }] of Object.entries(fields)) {
    if (required && !(name in values)) throw new Error(`${where} requires "${name}".`);
  }
}

/** A test's response may only have described fields, so the code under test cannot rely on an invented one. */
function checkResponse({ path, response }: Operation, json: unknown): void {
  for (const leaf of listLeaves(json)) {
    const name = leaf.path.filter((key) => typeof key === 'string').join('.');
    const isValid = name in response && (leaf.value === null || hasJsonType(leaf.value, response[name]));
    if (!isValid) throw new Error(`The response of ${path} has no such "${name}".`);
  }
}

/** `respond` returns JSON, or a Response for anything else. A JSON Response is checked too. */
export function createMockFetch(host: keyof typeof ORIGINS, respond: (request: ApiRequest) => unknown): typeof fetch {
  const api: Api = JSON.parse(readFileSync(`e2e/support/git-api/${host}.json`, 'utf8'));
  return async (input, { method = 'GET', headers, body: bodyText } = {}) => {
    const url = new URL(String(input));
    const operation = api.operations.find((one) => one.method === method && matchPath(one.path, url.pathname));
    if (!operation || url.origin !== ORIGINS[host]) throw new Error(`${host} has no operation ${method} ${url}.`);
    const query = Object.fromEntries(url.searchParams);
    const body = bodyText ? JSON.parse(String(bodyText)) : undefined;
    checkFields(`The query of ${operation.path}`, query, operation.query, hasQueryType);
    checkFields(`The body of ${operation.path}`, body ?? {}, operation.body, hasJsonType);

    const route = operation.path.replace(/^.*\{(repo|id)\}\//, '');
    const params = matchPath(operation.path, url.pathname) ?? {};
    const result = respond({ route, params, query, body, headers: new Headers(headers) });
    const response = result instanceof Response ? result : Response.json(result);
    if (response.headers.get('Content-Type') === 'application/json') {
      checkResponse(operation, await response.clone().json());
    }
    return response;
  };
}
