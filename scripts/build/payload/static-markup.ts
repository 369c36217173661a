// Renders the parts of a payload that consist of plain HTML elements and text.
import { Fragment, createElement, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { Row } from './rows';

export type PayloadElement = ['$', type: string, key: string | null, props: Record<string, unknown>];

/** `$1f` and `$L1f` are the value of row 1f, and `$1f:props:children` is a part of it. */
const REFERENCE = /^\$L?([\da-f]+)((?::.*)?)$/;
const PATH_REFERENCES = /"(\$[\da-f]+:[^"]+)"/g;
const ELEMENT_FIELDS: Record<string, number> = { type: 1, key: 2, props: 3 };

/** React has to know these elements: it moves them to the head, manages their values, or treats their content specially. */
const MANAGED_TAG = /^(html|head|body|title|meta|link|style|(no)?script|template|form|input|select|option|textarea)$/;

/** The result for a part that has a client component, or anything else that only React in the browser can render. */
const DYNAMIC = Symbol('dynamic');

export function isElement(value: unknown): value is PayloadElement {
  return Array.isArray(value) && value[0] === '$';
}

/** Returns a function that gives the HTML inside an element of this payload, or undefined if that is not static. */
export function createStaticRenderer(rows: Row[], payload: string): (element: PayloadElement) => string | undefined {
  const values = new Map(rows.map(({ id, value }) => [id, value ?? (value === null ? null : DYNAMIC)]));
  /** What another part of the payload refers to by its path has to stay in place. */
  const shared = new Set<unknown>();
  const converted = new Map<unknown, unknown>();

  function resolve(value: unknown): unknown {
    const [, id, path = ''] = (typeof value === 'string' && REFERENCE.exec(value)) || [];
    if (!id) return value;
    let part = resolve(values.has(id) ? values.get(id) : DYNAMIC);
    for (const key of path.split(':').slice(1)) {
      shared.add(part);
      part = resolve(Reflect.get(Object(part), isElement(part) ? (ELEMENT_FIELDS[key] ?? key) : key));
    }
    return part;
  }

  function convertText(text: string): unknown {
    if (text === '$undefined') return undefined;
    if (text.startsWith('$$')) return text.slice(1);
    return text.startsWith('$') ? DYNAMIC : text;
  }

  function convertElement([, reference, , props]: PayloadElement): unknown {
    const type = resolve(reference);
    const isPlainTag = typeof type === 'string' && !type.startsWith('$') && !MANAGED_TAG.test(type);
    if (!isPlainTag && type !== '$Sreact.fragment') return DYNAMIC;
    const plainProps = convert(props);
    if (plainProps === DYNAMIC) return DYNAMIC;
    return createElement(isPlainTag ? type : Fragment, plainProps as object);
  }

  function convertObject(value: object): unknown {
    if (isElement(value)) return convertElement(value);
    const parts = Object.values(value).map(convert);
    if (parts.includes(DYNAMIC)) return DYNAMIC;
    if (Array.isArray(value)) return createElement(Fragment, null, ...(parts as ReactNode[]));
    return Object.fromEntries(Object.keys(value).map((key, index) => [key, parts[index]]));
  }

  /** Turns a part of the payload into React's own elements and props. */
  function convert(reference: unknown): unknown {
    const value = resolve(reference);
    if (typeof value === 'string') return convertText(value);
    if (typeof value !== 'object' || value === null) return value;
    if (shared.has(value)) return DYNAMIC;
    if (!converted.has(value)) converted.set(value, convertObject(value));
    return converted.get(value);
  }

  for (const [, reference] of payload.matchAll(PATH_REFERENCES)) resolve(reference);

  return ([, tag, , props]) => {
    if (tag.startsWith('$') || MANAGED_TAG.test(tag) || !props.children || shared.has(props)) return undefined;
    const children = convert(props.children);
    if (children === DYNAMIC) return undefined;
    const html = renderToString(createElement(tag, null, children as ReactNode));
    // React puts a preload link first if the content has an eager image.
    return html.startsWith(`<${tag}>`) ? html.slice(`<${tag}>`.length, -`</${tag}>`.length) : undefined;
  };
}
