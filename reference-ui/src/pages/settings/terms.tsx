import type { ReactElement } from 'react';
import { DefaultsCard } from '../../features/terms/defaults-card';
import { PresetsCard } from '../../features/terms/presets-card';
import { TermsOfServiceCard } from '../../features/terms/terms-of-service-card';
import { usePermission } from '../../lib/session';
import { Notice } from '../../ui/notice';

export default function TermsSettings(): ReactElement {
  const canEdit = usePermission('assets:write');
  return (
    <>
      {!canEdit && <Notice>Your role can read these, but not change them.</Notice>}
      <TermsOfServiceCard canEdit={canEdit} />
      <PresetsCard canEdit={canEdit} />
      <DefaultsCard canEdit={canEdit} />
    </>
  );
}
