import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { fold, trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { acceptTerms } from '../licenses/accept-terms';
import { changeSchedule } from '../licenses/negotiate';
import { assertPossible, assertSeen } from '../licenses/steps';
import { editProject } from '../projects/edit-project';
import { DEFAULT_TERMS_ID } from '../terms/terms-of-service';
import { lockRequest } from './load';
import { presentRequest } from './present';

export const updateLicenseRequest: Handler<'updateLicenseRequest'> = (request) => editRequest(request, request.body);

export const setLicenseRequestDescription: Handler<'setLicenseRequestDescription'> = (request) =>
  editRequest(request, { id: request.path.id, ...request.body });

function editRequest(context: Context, typed: Schema<'LicenseRequestChanges'>): Promise<Schema<'LicenseRequest'>> {
  return transact(context, async (change) => {
    const { project, deal: found } = await lockRequest(change, typed.id);
    const { license } = found;
    authorize(change.actor, 'license.editProject', license);
    assertPossible('describe', found, change.now);
    assertSeen(found, typed.revision);
    if (typed.useCase !== undefined && fold(typed.useCase.trim()) !== fold(license.use_case)) {
      throw new Problem(
        'wrong-state',
        `This license is for ${license.use_case}. Another use case needs a new request.`,
      );
    }
    const hasAgreed = license.terms_accepted_at !== null;
    if (hasAgreed && typed.licenseeAgreedToTac === false) {
      throw new Problem('wrong-state', 'Accepted terms stay accepted. Cancel the license to end it.');
    }

    let deal = found;
    if (typed.terms) deal = await changeSchedule(change, deal, { terms: typed.terms, revision: typed.revision });
    if (typed.licenseeAgreedToTac && !hasAgreed) deal = await acceptTerms(change, deal, DEFAULT_TERMS_ID);
    if (typed.description !== undefined) {
      const description = trimmedText(typed.description, '/description', 3);
      if (description !== project.description)
        deal = { ...deal, project: await editProject(change, project, { description }) };
    }
    return presentRequest(change, deal);
  });
}
