import { findNodeAtLocation, getNodePath, getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { LIMITS } from '@/lib/model/limits';
import { createDiagnostic, type FieldPath, type Diagnostic } from '@/lib/model/diagnostics';
import { JSON_OPTIONS, findSyntaxErrors, lineAt } from './json-syntax';

/** Parsed data that can tell the line of each of its values. */
export interface DataSource {
  /** Undefined if a syntax error could not be repaired. */
  value: unknown;
  /** Syntax errors, repeated keys and ambiguous numbers. */
  diagnostics: Diagnostic[];
  /** A missing key gets the line of its nearest existing parent. */
  lineOf(path: FieldPath): number;
}

/** 1.250 is 1250 to a Turkish or German reader and 1.25 to a computer. */
const AMBIGUOUS_NUMBER = /^[1-9]\d{0,2}\.\d{3}$/;
const COORDINATE = /^(latitude|longitude)$/;

function listValueNodes(node: Node | undefined): Node[] {
  if (!node) return [];
  if (node.type === 'property') return listValueNodes(node.children?.[1]);
  return [node, ...(node.children ?? []).flatMap(listValueNodes)];
}

/** Reads JSON, allowing comments and trailing commas. */
export function parseJson(file: string, source: string): DataSource {
  const { errors, readable: text = '' } = findSyntaxErrors(file, source);
  const root = parseTree(text, [], JSON_OPTIONS);

  function findNearestNode(path: FieldPath): Node | undefined {
    return root && (findNodeAtLocation(root, [...path]) ?? findNearestNode(path.slice(0, -1)));
  }

  function checkRepeatedKeys(object: Node): Diagnostic[] {
    const seen = new Map<unknown, Node>();
    let found = 0;
    return (object.children ?? []).flatMap((property) => {
      const key = String(property.children?.[0]?.value);
      const earlier = seen.get(key);
      seen.set(key, property);
      if (!earlier || ++found > LIMITS.diagnostics) return [];
      const place = { file, path: [...getNodePath(object), key], line: lineAt(text, property.offset) };
      return createDiagnostic('repeatedKey', place, { key, first: lineAt(text, earlier.offset) });
    });
  }

  function checkAmbiguousNumber(number: Node): Diagnostic[] {
    const written = text.slice(number.offset, number.offset + number.length);
    if (!AMBIGUOUS_NUMBER.test(written) || COORDINATE.test(String(getNodePath(number).at(-1)))) return [];
    const readings = [written.replace('.', ''), Number(written).toFixed(2)].map(Number);
    return [createDiagnostic('ambiguousNumber', { file, path: getNodePath(number) }, { written, readings })];
  }

  const diagnostics = [...errors];
  for (const node of listValueNodes(root)) {
    if (diagnostics.length > LIMITS.diagnostics) break;
    if (node.type === 'object') diagnostics.push(...checkRepeatedKeys(node));
    if (node.type === 'number') diagnostics.push(...checkAmbiguousNumber(node));
  }
  return {
    // The round trip gives the objects a prototype, which jsonc-parser leaves out.
    value: root && JSON.parse(JSON.stringify(getNodeValue(root))),
    diagnostics,
    lineOf: (path) => lineAt(text, findNearestNode(path)?.offset ?? 0),
  };
}
