import { useLicet, useListAccountAudit } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { AUDIT_PAGE_SIZE, AuditTrail } from '../../features/audit/audit-trail';
import { usePermission } from '../../lib/session';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Notice } from '../../ui/notice';

export default function AuditSettings(): ReactElement {
  const isAdmin = usePermission('keys:manage');
  const { audit } = useLicet();
  const pager = useUrlPager(AUDIT_PAGE_SIZE);
  const entries = useListAccountAudit(pager.slice, { query: { ...whilePaging.query, enabled: isAdmin } });
  if (!isAdmin) return <Notice>Only an admin can see the organization’s audit trail.</Notice>;
  return (
    <AuditTrail
      title="Audit trail"
      description="Who did what in this account, and when."
      entries={entries}
      pager={pager}
      verify={() => audit.verifyForAccount()}
      getCsvLink={() => audit.getCsvLinkForAccount()}
    />
  );
}
