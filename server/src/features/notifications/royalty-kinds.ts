import { amountInWords } from '../../platform/money';
import { monthInWords } from '../royalties/months';
import type { Kind } from './kind';
import { licenseKind, tell, withComment } from './license-kinds';

/** No party amends a license when its threshold renews it. */
export const licenseRenewed = licenseKind('A revenue threshold renews a license', (type, { license, party }) => {
  const day = license.expiresAt.slice(0, 10);
  const message = `${license.project.name} reached its revenue threshold, so the license from ${license.licensor.displayName} now runs until ${day} (UTC).`;
  return type === 'license.amended' && !party && tell(['licensor', 'licensee'], license, 'License renewed', message);
});

export const statementIssued: Kind = {
  topic: 'Royalties',
  label: 'A royalty statement is issued',
  needs: 'reports:read',
  byMail: true,
  notice(event) {
    if (event.type !== 'statement.issued') return false;
    const { projectName, month, reporting, due, currency } = event.data;
    const owed = due > 0 ? `${amountInWords({ amount: due, currency })} is due` : 'nothing is due';
    return {
      to: event.audience,
      title: `Statement for ${monthInWords(month)}`,
      message: `${projectName}: ${reporting === 'NotReported' ? `not reported, and ${owed}` : owed}.`,
      path: `/statements/${event.subjectId}`,
      series: {
        key: month,
        many: (count) => ({
          title: `${count} statements for ${monthInWords(month)}`,
          message: 'See what is not reported, owed and paid.',
          path: `/royalties?month=${month}`,
        }),
      },
    };
  },
};

export const paymentRecorded: Kind = {
  topic: 'Royalties',
  label: 'A licensor records or reverses your payment',
  needs: 'reports:read',
  byMail: true,
  async notice(event, nameOf) {
    if (event.type !== 'payment.recorded' && event.type !== 'payment.reversed') return false;
    const { licenseId, licensorId, licenseeId, projectName, reason } = event.data;
    const verb = event.type === 'payment.recorded' ? 'recorded' : 'reversed';
    const deed = `${await nameOf(licensorId)} ${verb} a payment of ${amountInWords(event.data)} for ${projectName}.`;
    return {
      to: [licenseeId],
      title: `Payment ${verb}`,
      message: withComment(deed, reason),
      path: `/license/detail/${licenseId}?tab=royalties`,
    };
  },
};
