import { advance, requestLicense } from '../support/deals';
import { type Cast, perCast } from './cast';
import { creators, type Expectation, outsiders, owners, partyReaders, readers } from './expectations';

const payment = { amount: 100, currency: 'USD' };
const onLicense = ({ active }: Cast) => ({ path: { id: active.id } });
const parties = { allowed: partyReaders, unseen: outsiders };

/** Of a license that has ended, since only that can be confirmed in the month in which it began. */
const aStatement = perCast(async ({ owner, creator, asset }) => {
  const { id, termStartsAt = '' } = await advance(owner, creator, await requestLicense(creator, asset), 'Development');
  await creator.licenses.setStatus(id, { status: 'Cancelled' });
  return (await creator.statements.confirm(id, { month: termStartsAt.slice(0, 7) })).results[0];
});

const onStatement = async (cast: Cast) => ({ path: { id: (await aStatement(cast)).id } });

export const royaltyExpectations: Record<string, Expectation> = {
  getLicenseRoyalties: { ...parties, call: onLicense },
  listStatements: { ...parties, call: onLicense },
  getStatement: { ...parties, call: onStatement },
  getStatementPdfLink: { ...parties, call: onStatement },
  getStatementCsvLink: { ...parties, call: onStatement },
  confirmMonth: {
    allowed: creators.managers,
    unseen: outsiders,
    async call(cast) {
      const { licenseId, month } = await aStatement(cast);
      return { path: { id: licenseId }, body: { month } };
    },
  },
  listPayments: { ...parties, call: onLicense },
  recordPayment: {
    allowed: owners.managers,
    unseen: outsiders,
    call: (cast) => ({ ...onLicense(cast), body: payment }),
  },
  reversePayment: {
    allowed: owners.managers,
    unseen: outsiders,
    async call({ owner, active }) {
      const { id } = await owner.payments.record(active.id, payment);
      return { path: { id: active.id, paymentId: id }, body: { reason: 'Typed twice' } };
    },
  },
  getMonthClose: { allowed: readers },
  getMonthCloseCsvLink: { allowed: readers },
};
