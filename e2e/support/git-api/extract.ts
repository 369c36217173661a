// Writes <host>.json from a git host's OpenAPI description (version 2 or 3). README.md says how to run it.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Api, Fields, Operation } from './mock';

const REPOSITORY = '/repos/{owner}/{repo}';
const PROJECT = '/api/v4/projects/{id}';

const OPERATIONS: Record<string, string[]> = {
  github: [
    `GET ${REPOSITORY}/branches/{branch}`,
    `GET ${REPOSITORY}/git/trees/{tree_sha}`,
    `GET ${REPOSITORY}/contents/{path}`,
    `GET ${REPOSITORY}/commits`,
    `GET ${REPOSITORY}/commits/{ref}/status`,
    `POST ${REPOSITORY}/statuses/{sha}`,
  ],
  gitea: [
    `GET ${REPOSITORY}/branches/{branch}`,
    `GET ${REPOSITORY}/git/trees/{sha}`,
    `GET ${REPOSITORY}/media/{filepath}`,
    `GET ${REPOSITORY}/commits`,
    `GET ${REPOSITORY}/commits/{ref}/status`,
    `POST ${REPOSITORY}/statuses/{sha}`,
  ],
  gitlab: [
    `GET ${PROJECT}/repository/branches/{branch}`,
    `GET ${PROJECT}/repository/tree`,
    `GET ${PROJECT}/repository/files/{file_path}/raw`,
    `GET ${PROJECT}/repository/commits`,
    `GET ${PROJECT}/repository/commits/{sha}/statuses`,
    `POST ${PROJECT}/statuses/{sha}`,
  ],
};

/** The nested objects that we read. The fields of all others are left out, to keep the extract small. */
const NESTED_OBJECTS = ['', 'commit', 'commit.author', 'tree', 'statuses'];

const [host, file] = process.argv.slice(2);
const description = (file.endsWith('.json') ? JSON.parse : parse)(readFileSync(file, 'utf8'));

function resolve(node) {
  if (!node?.$ref) return node;
  const keys: string[] = node.$ref.split('/').slice(1);
  return resolve(keys.reduce((parent, key) => parent[key], description));
}

function listFields(reference, path = '', required?: true): Fields {
  const schema = resolve(reference);
  if (schema?.type === 'array') return listFields(schema.items, path, required);
  if (!schema?.properties) return path ? { [path]: { type: schema.type, enum: schema.enum, required } } : {};
  if (!NESTED_OBJECTS.includes(path)) return {};
  const children = Object.entries(schema.properties).map(([name, child]) =>
    listFields(child, path ? `${path}.${name}` : name, schema.required?.includes(name) || undefined),
  );
  return Object.assign({}, ...children);
}

const jsonSchemaOf = (message) => resolve(message)?.schema ?? resolve(message)?.content?.['application/json']?.schema;

function extractOperation(name: string): Operation {
  const [method, path] = name.split(' ');
  const operation = description.paths[path][method.toLowerCase()];
  const parameters = operation.parameters.map(resolve);
  const query = parameters
    .filter((parameter) => parameter.in === 'query')
    .map((parameter) => listFields(parameter.schema ?? parameter, parameter.name, parameter.required || undefined));
  const body = operation.requestBody ?? parameters.find((parameter) => parameter.in === 'body');
  const response = method === 'GET' ? listFields(jsonSchemaOf(operation.responses['200'])) : {};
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
