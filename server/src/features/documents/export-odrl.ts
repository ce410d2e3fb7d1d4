import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { linkToGenerated } from '../files/generated-files';
import { approvedAssets } from '../licenses/deal';
import { findDeal } from '../licenses/load';
import { presentLicense } from '../licenses/present';
import { odrlAgreement } from './odrl';

export const getLicenseOdrl: Handler<'getLicenseOdrl'> = (request) => agreementOf(request, request.path.id);

export const getLicenseOdrlLink: Handler<'getLicenseOdrlLink'> = async (request) => {
  const { id } = request.path;
  const content = [Buffer.from(`${JSON.stringify(await agreementOf(request, id), null, 2)}\n`)];
  return linkToGenerated(request, { filename: `license-${id}.jsonld`, needs: 'licenses:read', content });
};

async function agreementOf(context: Context, id: string): Promise<Schema<'OdrlAgreement'>> {
  const deal = await findDeal(context, id);
  if (approvedAssets(deal).length === 0)
    throw new Problem('wrong-state', 'This license holds no Approved asset, so it has no rule to state in ODRL.');
  return odrlAgreement(await presentLicense(context, deal));
}
