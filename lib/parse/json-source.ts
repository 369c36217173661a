import { findNodeAtLocation, getNodePath, getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { LIMITS } from '@/lib/model/limits';
import { problem, type KeyPath, type Problem } from '@/lib/model/problems';
import { JSON_OPTIONS, findSyntaxFaults, lineAt } from './json-syntax';

/** Data that knows where each of its values stands. */
export interface DataSource {
  /** Undefined when the syntax is past understanding. */
  value: unknown;
  /** Faults of syntax, repeated keys and numbers with two readings. */
  problems: Problem[];
  /** A key that is not there is placed on the line of the nearest one above it. */
  lineOf(path: KeyPath): number;
}

/** 1.250 is 1250 to a Turkish or German reader and 1.25 to a computer. */
const TWO_READINGS = /^[1-9]\d{0,2}\.\d{3}$/;
const COORDINATE = /^(latitude|longitude)$/;

function valuesBelow(node: Node | undefined): Node[] {
  if (!node) return [];
  if (node.type === 'property') return valuesBelow(node.children?.[1]);
  return [node, ...(node.children ?? []).flatMap(valuesBelow)];
}

/** Reads JSON, allowing comments and trailing commas. */
export function parseJson(file: string, source: string): DataSource {
  const { faults, readable: text = '' } = findSyntaxFaults(file, source);
  const root = parseTree(text, [], JSON_OPTIONS);

  function nearestNode(path: KeyPath): Node | undefined {
    return root && (findNodeAtLocation(root, [...path]) ?? nearestNode(path.slice(0, -1)));
  }

  function repeatedKeys(object: Node): Problem[] {
    const seen = new Map<unknown, Node>();
    let found = 0;
    return (object.children ?? []).flatMap((property) => {
      const key = String(property.children?.[0]?.value);
      const earlier = seen.get(key);
      seen.set(key, property);
      if (!earlier || ++found > LIMITS.problems) return [];
      const place = { file, path: [...getNodePath(object), key], line: lineAt(text, property.offset) };
      return problem('repeatedKey', place, { key, first: lineAt(text, earlier.offset) });
    });
  }

  function twoReadings(number: Node): Problem[] {
    const written = text.slice(number.offset, number.offset + number.length);
    if (!TWO_READINGS.test(written) || COORDINATE.test(String(getNodePath(number).at(-1)))) return [];
    const readings = [written.replace('.', ''), Number(written).toFixed(2)].map(Number);
    return [problem('twoReadings', { file, path: getNodePath(number) }, { written, readings })];
  }

  const problems = [...faults];
  for (const node of valuesBelow(root)) {
    if (problems.length > LIMITS.problems) break;
    problems.push(...(node.type === 'object' ? repeatedKeys(node) : node.type === 'number' ? twoReadings(node) : []));
  }
  return {
    value: root && JSON.parse(JSON.stringify(getNodeValue(root))),
    problems,
    lineOf: (path) => lineAt(text, nearestNode(path)?.offset ?? 0),
  };
}
