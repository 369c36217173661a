// Writes <host>.json from GitHub's or Gitea's OpenAPI description (version 2 or 3). README.md says how to run it.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Api, Fields, Operation } from './mock';

const REPOSITORY = '/repos/{owner}/{repo}';

const OPERATIONS: Record<string, string[]> = {
  github: [
    'GET /user',
    `GET ${REPOSITORY}`,
    `GET ${REPOSITORY}/branches/{branch}`,
    `GET ${REPOSITORY}/commits`,
    `GET ${REPOSITORY}/git/blobs/{file_sha}`,
    `GET ${REPOSITORY}/git/commits/{commit_sha}`,
    `GET ${REPOSITORY}/git/trees/{tree_sha}`,
    `POST ${REPOSITORY}/git/blobs`,
    `POST ${REPOSITORY}/git/commits`,
    `POST ${REPOSITORY}/git/trees`,
    `PATCH ${REPOSITORY}/git/refs/{ref}`,
    `POST ${REPOSITORY}/statuses/{sha}`,
  ],
  gitea: [`GET ${REPOSITORY}/branches/{branch}`, `POST ${REPOSITORY}/statuses/{sha}`],
};

/** The nested objects that we read or send. The fields of all others are left out, to keep the extract small. */
const NESTED_OBJECTS = ['', 'commit', 'commit.author', 'commit.committer', 'parents', 'permissions', 'tree'];

const [host, file] = process.argv.slice(2);
const description = (file.endsWith('.json') ? JSON.parse : parse)(readFileSync(file, 'utf8'));

function resolve(node) {
  if (!node?.$ref) return node;
  const keys: string[] = node.$ref.split('/').slice(1);
  return resolve(keys.reduce((parent, key) => parent[key], description));
}

function listFields(reference, path = '', required?: true): Fields {
  const schema = resolve(reference);
  // The first form of GitHub's user is the one that a user gets about themselves.
  if (schema?.oneOf) return listFields(schema.oneOf[0], path, required);
  if (schema?.type === 'array') {
    const items = listFields(schema.items, path, required);
    return items[path] ? { ...items, [path]: { ...items[path], isList: true } } : items;
  }
  const own = path ? { [path]: { type: schema.type, enum: schema.enum, nullable: schema.nullable, required } } : {};
  if (!schema?.properties) return own;
  if (!NESTED_OBJECTS.includes(path)) return {};
  const children = Object.entries(schema.properties).map(([name, child]) =>
    listFields(child, path ? `${path}.${name}` : name, schema.required?.includes(name) || undefined),
  );
  return Object.assign(own, ...children);
}

const jsonSchemaOf = (message) => resolve(message)?.schema ?? resolve(message)?.content?.['application/json']?.schema;

function extractOperation(name: string): Operation {
  const [method, path] = name.split(' ');
  const operation = description.paths[path][method.toLowerCase()];
  const parameters = (operation.parameters ?? []).map(resolve);
  const query = parameters
    .filter((parameter) => parameter.in === 'query')
    .map((parameter) => listFields(parameter.schema ?? parameter, parameter.name, parameter.required || undefined));
  const body = operation.requestBody ?? parameters.find((parameter) => parameter.in === 'body');
  // Nothing reads the reply to a commit status.
  const reply = path.includes('/statuses/') ? undefined : (operation.responses['200'] ?? operation.responses['201']);
  const response = listFields(jsonSchemaOf(reply));
  return {
    method,
    path: (description.basePath ?? '').replace(/\/$/, '') + path,
    query: Object.assign({}, ...query),
    body: listFields(jsonSchemaOf(body)),
    response: Object.fromEntries(Object.entries(response).map(([field, { type }]) => [field, type])),
  };
}

const api: Api = { operations: OPERATIONS[host].map(extractOperation) };
writeFileSync(`e2e/support/git-api/${host}.json`, JSON.stringify(api));
