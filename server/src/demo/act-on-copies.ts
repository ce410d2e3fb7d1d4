import { writeLedgerRecords } from '../features/ledger/write-records';
import { handlers } from '../handlers';
import { addMonths, iso } from '../platform/clock';
import { present } from '../platform/collections';
import { ACCOUNTS } from './catalog/accounts';
import { assetIdOf, type Listing } from './catalog/listing';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { catchUp } from './catch-up';
import { actAs } from './open-accounts';
import type { Stage } from './requests';
import type { Moment } from './timeline';

async function findingOf({ db }: Stage, listing: Listing): Promise<{ id: string }> {
  const [id] = await db('finding_assets')
    .where({ asset_id: assetIdOf(listing) })
    .pluck('finding_id');
  return { id: present(id, 'finding') };
}

const sendANotice: Moment = {
  daysAgo: 2,
  async play(stage) {
    // The notice cites the work's ledger record.
    await catchUp(stage, writeLedgerRecords);
    const request = await actAs(stage, 'studio');
    const sender = {
      name: 'Rights desk',
      ownerName: 'Northlight Studio',
      address: '1 Example Street\nExample City',
      phone: '+1 202 555 0100',
      email: ACCOUNTS.studio.email,
    };
    const recipient = { name: 'Video Example', address: 'copyright@video.example' };
    const { id } = await handlers.prepareTakedown({
      ...request,
      path: await findingOf(stage, STUDIO_ASSETS.neonCanyon),
      body: { sender, recipient, hasConsideredFairUse: true },
    });
    const body = { status: 'Sent', note: 'Through their copyright form. Ticket 48213.' } as const;
    await handlers.addTakedownStep({ ...request, path: { id }, body });
  },
};

const offerALicense: Moment = {
  daysAgo: 5,
  async play(stage) {
    await handlers.offerFindingLicense({
      ...(await actAs(stage, 'studio')),
      path: await findingOf(stage, STUDIO_ASSETS.canalTown),
      body: {
        message: 'We are glad that you like our picture. You are welcome to keep it up, with a license.',
        expiresAt: iso(addMonths(stage.clock.now(), 3)),
      },
    });
  },
};

export const actOnCopies: Moment[] = [sendANotice, offerALicense];
