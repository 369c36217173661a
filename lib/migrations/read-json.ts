import { findNodeAtLocation, getNodePath, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import type { JsonPath } from '@/lib/json/edit';
import type { JsonObject } from './json-values';
import type { MigrationDiagnostic } from './migration-error';

const PARSE_OPTIONS = { allowTrailingComma: true };
/** 1.250 means 1250 to a Turkish or German reader, and would be written back as 1.25. */
const AMBIGUOUS_NUMBER = /^[1-9]\d{0,2}\.\d{3}$/;
const COORDINATE_KEYS = ['latitude', 'longitude'];

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** The line of a value or, if the text has no such value, of the nearest one that contains it. */
export function findLine(text: string, path: JsonPath): number {
  const root = parseTree(text, [], PARSE_OPTIONS);
  for (let length = path.length; root && length > 0; length--) {
    const node = findNodeAtLocation(root, path.slice(0, length));
    if (node) return lineAt(text, node.offset);
  }
  return 1;
}

/** Finds valid JSON that would not survive being parsed and written again. */
function findLossyValues(file: string, text: string, node: Node): MigrationDiagnostic[] {
  const diagnostics = (node.children ?? []).flatMap((child) => findLossyValues(file, text, child));
  const written = text.slice(node.offset, node.offset + node.length);
  if (node.type === 'number' && AMBIGUOUS_NUMBER.test(written)) {
    if (COORDINATE_KEYS.includes(String(getNodePath(node).at(-1)))) return [];
    const fix = `Write ${written.replace('.', '')} or ${Number(written).toFixed(2)}.`;
    return [{ file, line: lineAt(text, node.offset), cause: `The number ${written} can be read in two ways.`, fix }];
  }
  const keys = new Set<unknown>();
  for (const property of node.type === 'object' ? (node.children ?? []) : []) {
    const key: unknown = property.children?.[0]?.value;
    if (keys.has(key)) {
      const line = lineAt(text, property.offset);
      diagnostics.push({ file, line, cause: `The key "${String(key)}" is given twice.`, fix: 'Delete one of them.' });
    }
    keys.add(key);
  }
  return diagnostics;
}

/** Parses a file that a migration is going to rewrite. There is a value only if there are no diagnostics. */
export function readJson(file: string, text: string): { value?: JsonObject; diagnostics: MigrationDiagnostic[] } {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, PARSE_OPTIONS);
  if (errors[0]) {
    const cause = 'This is not valid JSON.';
    const fix = 'Check the commas, quotation marks and brackets on this line and the one above it.';
    return { diagnostics: [{ file, line: lineAt(text, errors[0].offset), cause, fix }] };
  }
  if (root?.type !== 'object') {
    return {
      diagnostics: [{ file, line: 1, cause: 'The file has no keys.', fix: 'Put its contents between { and }.' }],
    };
  }
  const diagnostics = findLossyValues(file, text, root);
  if (diagnostics.length > 0) return { diagnostics };
  // The round trip gives the objects a prototype, which jsonc-parser leaves out.
  return { value: JSON.parse(JSON.stringify(getNodeValue(root))), diagnostics };
}
