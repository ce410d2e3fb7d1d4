import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Schema } from '../platform/api';

function clauses({ name, useCase, licensor, licensee, assets, terms }: Schema<'License'>): [string, string][] {
  return [
    ['Parties', `${licensor.displayName} (the licensor) and ${licensee.displayName} (the licensee).`],
    ['Assets', `${assets.map((asset) => asset.title).join('; ')}.`],
    ['Grant', `${terms.exclusivity} use of the assets in ${name}, for this use case only: ${useCase}.`],
    ['Revenue share', `The licensor receives ${terms.revenue}% of the project's revenue, as reported through Licet.`],
    ['Term', `${terms.termOfContractInMonths} months from the day that the licensor approves this agreement.`],
    ['Release', 'The licensee releases the project only after the licensor has approved a build.'],
  ];
}

export function contractPdf(license: Schema<'License'>, date: Date): Promise<Buffer> {
  const info = { Title: `License agreement: ${license.name}`, CreationDate: date };
  const pdf = new PDFDocument({ size: 'A4', margin: 72, info });
  pdf.font('Helvetica-Bold').fontSize(24).text('License agreement');
  pdf.font('Helvetica').fontSize(12).fillColor('#555555');
  pdf.text(`${license.name}, ${date.toISOString().slice(0, 10)}`).moveDown(2);
  pdf.fillColor('#111111');
  clauses(license).forEach(([heading, text], index) => {
    pdf.font('Helvetica-Bold').text(`${index + 1}. ${heading}`, { paragraphGap: 4 });
    pdf.font('Helvetica').text(text, { lineGap: 3 }).moveDown();
  });
  pdf.moveDown(2).fontSize(9).fillColor('#555555').text('A sample from the Licet demo. It binds nobody.');
  pdf.end();
  return buffer(pdf);
}
