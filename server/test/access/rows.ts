import { accountExpectations } from './accounts';
import { lifecycleExpectations } from './asset-lifecycle';
import { assetExpectations } from './assets';
import { catalogueExpectations } from './catalogue';
import { discoveryExpectations } from './discovery';
import { documentExpectations } from './documents';
import { enforcementExpectations } from './enforcement';
import { findingSourceExpectations } from './finding-sources';
import { findingExpectations } from './findings';
import { grantExpectations } from './grants';
import { licenseExpectations } from './licenses';
import { locationExpectations } from './locations';
import { matchExpectations } from './match';
import { mediaExpectations } from './media';
import { negotiationExpectations } from './negotiation';
import { notificationExpectations } from './notifications';
import { operatorExpectations } from './operator';
import { organizationExpectations } from './organizations';
import { ownDataExpectations } from './own-data';
import { providerExpectations } from './providers';
import { reportExpectations } from './reports';
import { requestExpectations } from './requests';
import { revenueImportExpectations } from './revenue-imports';
import { royaltyExpectations } from './royalties';
import { signInExpectations } from './sign-in';
import { traceEventExpectations } from './trace-events';
import { uploadExpectations } from './uploads';
import { watchExpectations } from './watches';
import { webhookExpectations } from './webhooks';

/** A row for every operation. */
export const expectations = {
  ...accountExpectations,
  ...signInExpectations,
  ...organizationExpectations,
  ...providerExpectations,
  ...ownDataExpectations,
  ...assetExpectations,
  ...matchExpectations,
  ...mediaExpectations,
  ...documentExpectations,
  ...uploadExpectations,
  ...webhookExpectations,
  ...lifecycleExpectations,
  ...licenseExpectations,
  ...negotiationExpectations,
  ...locationExpectations,
  ...requestExpectations,
  ...revenueImportExpectations,
  ...traceEventExpectations,
  ...royaltyExpectations,
  ...reportExpectations,
  ...findingExpectations,
  ...watchExpectations,
  ...findingSourceExpectations,
  ...enforcementExpectations,
  ...grantExpectations,
  ...catalogueExpectations,
  ...discoveryExpectations,
  ...operatorExpectations,
  ...notificationExpectations,
};
