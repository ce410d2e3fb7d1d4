import { authorize } from '../../access/rules';
import { isoDate } from '../../platform/clock';
import type { Context, Handler } from '../../platform/handler';
import { renderPdf } from '../../platform/pdf/render';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { linkToGenerated } from '../files/generated-files';
import { storeOwnFile } from '../files/receive-file';
import { presentFile } from '../files/uploads';
import { checkContract, fileContract } from '../licenses/contracts';
import { type Deal, standingAssets } from '../licenses/deal';
import { findDeal } from '../licenses/load';
import { presentLicense } from '../licenses/present';
import { scheduleDigest } from '../licenses/schedule-digest';
import { assertPossible, assertSeen } from '../licenses/steps';
import { loadAcceptedTerms } from './accepted-terms';
import { scheduleA } from './schedule-a';

export const getScheduleALink: Handler<'getScheduleALink'> = async (request) => {
  const deal = await findDeal(request, request.path.id);
  const content = drawScheduleA(request, deal);
  return linkToGenerated(request, { filename: filenameOf(request, deal), needs: 'licenses:read', content });
};

/** It is drawn without a lock. If the deal changes meanwhile, it is on file as Outdated, like any other. */
export const fileScheduleA: Handler<'fileScheduleA'> = async (request) => {
  const { db, actor, clock, path, body } = request;
  const deal = await findDeal(request, path.id);
  authorize(actor, 'license.negotiate', deal.license);
  assertSeen(deal, body.revision);
  assertPossible('uploadContract', deal, clock.now());
  if (standingAssets(deal).length === 0)
    throw new Problem('submission-missing', 'Add an asset before you file a Schedule A.');
  await limitRate(request, [['preparedFile', actor.userId]]);

  const { id, byteSize, sha256 } = await storeOwnFile(request, drawScheduleA(request, deal));
  const file = { id, filename: filenameOf(request, deal), byte_size: byteSize, sha256 };
  await db('files').insert({
    ...file,
    account_id: actor.accountId,
    uploaded_by: actor.userId,
    created_at: clock.now(),
  });
  const contract = { name: 'Schedule A', path: presentFile(file).path, notes: body.notes };
  const checked = await checkContract(request, path.id, contract);
  return transact(request, (change) => fileContract(change, checked, scheduleDigest(deal)));
};

async function* drawScheduleA(context: Context, deal: Deal): AsyncGenerator<Buffer> {
  const license = await presentLicense(context, deal);
  yield await renderPdf(scheduleA(license, await loadAcceptedTerms(context.db, deal), context.clock.now()));
}

function filenameOf({ clock }: Context, { license }: Deal): string {
  return `schedule-a-${license.id}-${isoDate(clock.now())}.pdf`;
}
