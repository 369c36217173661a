import { readFileSync, statSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { DiagnosticError, fail } from '@/lib/source/errors';
import { isFile } from '../support/files';
import { HEADINGS } from './row-id';

/** Far more than any hotel needs: the sample's workbook is 0.25 MB, with 700 rows in each sheet. */
const LIMITS = { bytes: 20e6, unpackedBytes: 100e6, rows: 50_000, columns: 'ZZ' };

export interface SheetRow extends Record<keyof typeof HEADINGS, unknown> {
  /** For example: sheet "de", row 12. */
  position: string;
  sheet: string;
}

function failTooLarge(file: string): never {
  const cause = `The workbook is larger than ${LIMITS.bytes / 1e6} MB, unpacks to over ${LIMITS.unpackedBytes / 1e6} MB, or has cells beyond row ${LIMITS.rows} or column ${LIMITS.columns}.`;
  return fail(file, cause, 'Check that it is the right file, and delete pasted pictures and stray cells.');
}

/** Removes tabs without cells, such as charts, from the workbook's list, because read-excel-file fails on them. */
function dropChartSheets(parts: Record<string, Uint8Array>): void {
  const workbook = parts['xl/workbook.xml'];
  const relations = parts['xl/_rels/workbook.xml.rels'];
  if (!workbook || !relations) return;
  const worksheetIds = (strFromU8(relations).match(/<[^<>]*\/worksheet["'][^<>]*>/g) ?? []).map(
    (relation) => /\bId=["']([^"']+)/.exec(relation)?.[1],
  );
  const withoutCharts = strFromU8(workbook).replace(
    /<(?:\w+:)?sheet\s[^<]*?:id=["']([^"']+)[^<]*(?:<\/(?:\w+:)?sheet>)?/g,
    (tag, id: string) => (worksheetIds.includes(id) ? tag : ''),
  );
  parts['xl/workbook.xml'] = strToU8(withoutCharts);
}

/** Checks the workbook's size, and repacks it without what read-excel-file cannot handle. */
function prepareWorkbook(file: string): Buffer {
  if (statSync(file).size > LIMITS.bytes) failTooLarge(file);
  let unpackedBytes = 0;
  const parts = unzipSync(readFileSync(file), {
    filter({ name, originalSize }) {
      if (!name.endsWith('.xml') && !name.endsWith('.rels')) return false;
      unpackedBytes += originalSize;
      if (unpackedBytes > LIMITS.unpackedBytes) failTooLarge(file);
      return true;
    },
  });
  for (const [name, bytes] of Object.entries(parts).filter(([part]) => part.includes('worksheets/'))) {
    const xml = strFromU8(bytes);
    for (const [, column = '', row] of xml.matchAll(/<c r="([A-Z]+)(\d+)"[^<>/]*>/g))
      if (column.length > LIMITS.columns.length || Number(row) > LIMITS.rows) failTooLarge(file);
    // An error cell such as #NAME? would be read as empty, so it is retyped as a string.
    parts[name] = strToU8(xml.replace(/(<c [^<>]*)\bt="e"/g, '$1t="str"'));
  }
  dropChartSheets(parts);
  return Buffer.from(zipSync(parts, { level: 0 }));
}

async function readWorkbook(file: string): Promise<{ sheet: string; data: unknown[][] }[]> {
  if (!isFile(file)) fail(file, 'There is no such file.', 'Check its name.');
  try {
    return await readExcelFile(prepareWorkbook(file));
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const cause = `This cannot be read as an .xlsx workbook (${(error as Error).message}).`;
    return fail(file, cause, 'Open it, and save it as an Excel workbook (.xlsx) with no password.');
  }
}

/** Recognises a heading with any spacing and in any letter case, including the Turkish dotted and dotless i. */
function findHeading(cell: unknown): string | undefined {
  const fold = (text: string): string => text.replace(/[ıİ]/g, 'i').toLowerCase().replace(/\s/g, '');
  return typeof cell === 'string' ? Object.values(HEADINGS).find((heading) => fold(heading) === fold(cell)) : undefined;
}

/** Reads the rows of every sheet that has our headings. Formulas are read as their results, and rich text as plain. */
export async function readRows(file: string): Promise<SheetRow[]> {
  const headings = Object.values(HEADINGS);
  const fix = `Keep each of the headings ${headings.map((heading) => `"${heading}"`).join(', ')} once, as they were exported.`;
  const rows = (await readWorkbook(file)).flatMap(({ sheet, data }) => {
    // Sorting may have moved the headings down among the rows.
    const headerRow = data.find((row) => new Set(row.flatMap((cell) => findHeading(cell) ?? [])).size > 1);
    if (!headerRow) return [];
    const columns = headerRow.map(findHeading);
    const appearsOnce = (heading: string): boolean => columns.filter((column) => column === heading).length === 1;
    if (!headings.every(appearsOnce)) fail(file, `A heading of the sheet "${sheet}" is missing or repeated.`, fix);
    return data.flatMap((row, index) => {
      if (row === headerRow) return [];
      return {
        sheet,
        position: `sheet "${sheet}", row ${index + 1}`,
        source: row[columns.indexOf(HEADINGS.source)],
        translation: row[columns.indexOf(HEADINGS.translation)],
        id: row[columns.indexOf(HEADINGS.id)],
      };
    });
  });
  return rows.length > 0 ? rows : fail(file, 'No sheet contains texts to translate.', fix);
}
