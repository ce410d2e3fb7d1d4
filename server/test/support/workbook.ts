import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export type WorkbookCell = string | number | Date | null;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const DAYS_FROM_1900_TO_1970 = 25569;

function cellXml(value: WorkbookCell, at: string): string {
  if (value === null) return '';
  if (value instanceof Date) {
    return `<c r="${at}" s="1"><v>${value.getTime() / 86_400_000 + DAYS_FROM_1900_TO_1970}</v></c>`;
  }
  if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
  return `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

function rowXml(cells: WorkbookCell[], index: number): string {
  const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`)).join('');
  return xml && `<row r="${index + 1}">${xml}</row>`;
}

/** An XLSX file that ends in a chart. Each sheet is its rows, or the XML of its rows. */
export function workbook(sheets: Record<string, WorkbookCell[][] | string>): Promise<Buffer> {
  const zip = new ZipFile();
  const add = (name: string, xml: string) => zip.addBuffer(Buffer.from(xml), `xl/${name}`);
  const each = (xml: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');

  const list = each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`);
  add(
    'workbook.xml',
    `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${list}<sheet name="Chart" sheetId="99" r:id="chart"/></sheets></workbook>`,
  );
  const links = each(
    (_, id) => `<Relationship Id="rId${id}" Type="${RELATION}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const chart = `<Relationship Id="chart" Type="${RELATION}/chartsheet" Target="chartsheets/sheet1.xml"/>`;
  const styles = `<Relationship Id="styles" Type="${RELATION}/styles" Target="styles.xml"/>`;
  add('_rels/workbook.xml.rels', `<Relationships>${links}${chart}${styles}</Relationships>`);
  add('styles.xml', `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`);
  Object.values(sheets).forEach((rows, index) => {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    add(
      `worksheets/sheet${index + 1}.xml`,
      `<worksheet ${MAIN} xmlns:r="${RELATION}"><sheetData>${data}</sheetData></worksheet>`,
    );
  });
  zip.end();
  return buffer(zip.outputStream);
}
