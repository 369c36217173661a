// Reads and writes the payload of React Server Components. It is a list of rows such as `1f:["$","p",null,{…}]`.

export interface Row {
  /** In hexadecimal. Hints for preloading have none. */
  id: string;
  /** The parsed JSON of a row that has a value. */
  value?: unknown;
  /** Any other row, such as the import of a client component, as it was written. */
  raw?: string;
}

/** A long text is `T`, its length in bytes and a comma. No line break ends it. */
const TEXT_HEADER = /^T([\da-f]+),/;
const JSON_START = /^[[{"\d-]|^(null|true|false)$/;

/** Strings that start with a dollar sign are references, so a text that does gets a second one. */
function escapeText(text: string): string {
  return text.startsWith('$') ? `$${text}` : text;
}

export function parseRows(payload: string): Row[] {
  const bytes = Buffer.from(payload);
  const rows: Row[] = [];
  let position = 0;
  while (position < bytes.length) {
    const start = bytes.indexOf(':', position) + 1;
    const id = bytes.toString('utf8', position, start - 1);
    const [header, length = ''] = TEXT_HEADER.exec(bytes.toString('latin1', start, start + 12)) ?? [];
    const end = header ? start + header.length + parseInt(length, 16) : bytes.indexOf('\n', start);
    if (start === 0 || end < 0) throw new Error(`React's payload has an incomplete row at byte ${position}.`);

    const body = bytes.toString('utf8', start + (header?.length ?? 0), end);
    if (header) rows.push({ id, value: escapeText(body) });
    else rows.push(JSON_START.test(body) ? { id, value: JSON.parse(body) } : { id, raw: body });
    position = header ? end : end + 1;
  }
  return rows;
}

/** The result has no `<`, so it can stand in a script element. */
export function formatRow({ id, value, raw }: Row): string {
  return `${id}:${raw ?? JSON.stringify(value)}\n`.replaceAll('<', '\\u003c');
}
