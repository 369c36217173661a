// A fake `fetch` that accepts only what a git host's published API description allows.
import { readFileSync } from 'node:fs';
import { listLeaves } from '@/lib/model/values';

/** By dotted path. The items of an array have the array's own path. */
export type Fields = Record<
  string,
  { type: string; enum?: unknown[]; required?: true; nullable?: true; isList?: true }
>;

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
  /** The method and the description's path without its repository, such as `GET /branches/{branch}`. */
  route: string;
  /** The path's parameters, decoded. */
  params: Record<string, string>;
  query: Record<string, string>;
  body?: Record<string, unknown>;
  headers: Headers;
  url: URL;
}

export const ORIGINS = { github: 'https://api.github.com', gitlab: 'https://gitlab.com', gitea: 'https://git.example' };

const QUERY_FORMATS = { integer: /^\d+$/, boolean: /^(true|false)$/ };

/** Every parameter is a single encoded segment. */
function matchPath(template: string, pathname: string): Record<string, string> | undefined {
  const pattern = template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  const match = new RegExp(`^${pattern}$`).exec(pathname);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)]));
}

const hasJsonType = (value: unknown, type: string): boolean =>
  type === 'integer' ? Number.isInteger(value) : typeof value === type;
const hasQueryType = (value: unknown, type: string): boolean => QUERY_FORMATS[type]?.test(value) ?? true;

function checkFields(where: string, values: object, fields: Fields, hasType: typeof hasJsonType, prefix = ''): void {
  for (const [key, value] of Object.entries(values)) {
    const name = prefix + key;
    const field = fields[name];
    if (!field) throw new Error(`${where} has no "${name}".`);
    if (value === null && field.nullable) continue;
    const items = [value].flat();
    const isAllowed = (item: unknown): boolean => hasType(item, field.type) && (field.enum?.includes(item) ?? true);
    if (Array.isArray(value) !== Boolean(field.isList) || !items.every(isAllowed)) {
      throw new Error(`${where} does not allow ${JSON.stringify(value)} for "${name}".`);
    }
    if (field.type === 'object') for (const item of items) checkFields(where, item, fields, hasType, `${name}.`);
  }
  for (const [name, { required }] of Object.entries(fields)) {
    const key = name.slice(prefix.length);
    const isChild = name.startsWith(prefix) && !key.includes('.');
    if (required && isChild && !(key in values)) throw new Error(`${where} requires "${name}".`);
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

/** `respond` returns JSON, or a Response for anything else. A successful JSON Response is checked too. */
export function createMockFetch(host: keyof typeof ORIGINS, respond: (request: ApiRequest) => unknown): typeof fetch {
  const api: Api = JSON.parse(readFileSync(`e2e/support/git-api/${host}.json`, 'utf8'));
  return async (input, init) => {
    const request = new Request(input, init);
    const { method, headers } = request;
    const url = new URL(request.url);
    const operation = api.operations.find((one) => one.method === method && matchPath(one.path, url.pathname));
    if (!operation || url.origin !== ORIGINS[host]) throw new Error(`${host} has no operation ${method} ${url}.`);
    const query = Object.fromEntries(url.searchParams);
    const body = request.body ? await request.json() : undefined;
    if (body && !headers.get('Content-Type')?.startsWith('application/json')) {
      throw new Error(`The body of ${operation.path} is not declared as JSON.`);
    }
    checkFields(`The query of ${operation.path}`, query, operation.query, hasQueryType);
    checkFields(`The body of ${operation.path}`, body ?? {}, operation.body, hasJsonType);

    const route = `${method} ${operation.path.replace(/^.*\{(repo|id)\}\/?/, '/')}`;
    const params = matchPath(operation.path, url.pathname) ?? {};
    const result = respond({ route, params, query, body, headers, url });
    const response = result instanceof Response ? result : Response.json(result);
    if (response.ok && response.headers.get('Content-Type') === 'application/json') {
      checkResponse(operation, await response.clone().json());
    }
    return response;
  };
}
