import type { FindingRevocation, RevocationScope, RevokedLicense } from '@licet/sdk';
import { useRevokeFinding } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { formatCount } from '../../lib/numbers';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Description, DescriptionList } from '../../ui/description-list';
import { FormRadioGroup } from '../../ui/form-fields';
import { REVOKED_MESSAGE } from '../../ui/license-status';
import { Notice } from '../../ui/notice';
import { ReasonDialog } from '../../ui/reason-dialog';
import { toast } from '../../ui/toast';

const QUESTION =
  'By selecting "Continue," you are canceling the authorized use of this asset. Do you wish to continue?';

const scopes = [
  { value: 'Assets', label: 'Only what was found' },
  { value: 'License', label: 'The whole license' },
];

interface RevokeDialogProps {
  findingId: string;
  assetId: string | undefined;
  plans: Record<RevocationScope, FindingRevocation>;
  onClose: () => void;
}

export function RevokeDialog({ findingId, assetId, plans, onClose }: RevokeDialogProps): ReactElement {
  const revoke = useRevokeFinding();
  const form = useForm<{ scope: RevocationScope; reason: string }>({ defaultValues: { scope: 'Assets', reason: '' } });
  const scope = useWatch({ control: form.control, name: 'scope' });
  const { licenses, clearsOverride, otherFindings, otherFindingCount } = plans[scope];

  async function confirm(reason?: string): Promise<void> {
    const seen = licenses.map(({ id, revision }) => ({ id, revision }));
    await revoke.mutateAsync({ id: findingId, data: { assetId, scope, reason, licenses: seen } });
    if (licenses.some(({ endsLicense }) => endsLicense)) {
      toast.success('License Revoked', { message: REVOKED_MESSAGE, duration: 5000 });
    } else toast.success(licenses.length > 0 ? 'Asset Revoked' : 'Override cleared');
  }

  if (licenses.length === 0) {
    return (
      <ConfirmDialog
        isOpen
        onOpenChange={onClose}
        title="Revoke this use?"
        description={QUESTION}
        confirmLabel="Continue"
        isDestructive
        onConfirm={confirm}
      >
        <Notice title="There is no license to revoke">
          {clearsOverride
            ? 'This finding is authorized only because your account marked it so. Continuing clears that mark for the whole finding. Nobody is told, and a deal that you made outside Licet stays as it is.'
            : 'What authorized this use has just ended.'}
        </Notice>
      </ConfirmDialog>
    );
  }

  return (
    <ReasonDialog
      form={form}
      name="reason"
      title="Revoke this use?"
      description={QUESTION}
      readers="The creator will see this."
      confirmLabel="Continue"
      onConfirm={({ reason }) => confirm(reason)}
      onClose={onClose}
    >
      {plans.Assets.licenses.some(({ endsLicense }) => !endsLicense) && (
        <FormRadioGroup control={form.control} name="scope" label="Revoke" variant="segmented" options={scopes} />
      )}
      {licenses.map((license) => (
        <Ending key={license.id} license={license} />
      ))}
      {otherFindingCount > 0 && (
        <div>
          <p className="font-medium">{formatCount(otherFindingCount, 'other finding')} will turn Not Authorized</p>
          <ul className="mt-1 list-disc pl-5 wrap-anywhere text-muted">
            {otherFindings.map(({ id, title }) => (
              <li key={id}>{title}</li>
            ))}
            {otherFindingCount > otherFindings.length && <li>and {otherFindingCount - otherFindings.length} more</li>}
          </ul>
        </div>
      )}
      <Notice tone="warning">
        Downloads and entitlements stop at once, everywhere, and it cannot be undone.
        {clearsOverride && ' Your Authorized mark on this finding is cleared too.'} To end only this place, withdraw its
        location on the license instead.
      </Notice>
    </ReasonDialog>
  );
}

function Ending({ license }: { license: RevokedLicense }): ReactElement {
  const { id, projectName, licensee, endsLicense, revokedAssets, keptAssets, locations } = license;
  const titles = (assets: { title: string }[]): string => assets.map(({ title }) => title).join(', ');
  return (
    <div className="rounded-card border p-4 wrap-anywhere">
      <p className="mb-3 font-semibold">{endsLicense ? 'This license ends' : 'This license goes on, with less'}</p>
      <DescriptionList>
        <Description term="Project">
          <Link to={`/license/detail/${id}`} className="link">
            {projectName}
          </Link>
        </Description>
        <Description term="Licensee">{licensee.displayName}</Description>
        <Description term="Loses">{titles(revokedAssets)}</Description>
        {keptAssets.length > 0 && <Description term="Keeps">{titles(keptAssets)}</Description>}
        <Description term="Locations">
          {locations.map((url) => (
            <p key={url}>{url.replace(/^https?:\/\/|\/$/g, '')}</p>
          ))}
        </Description>
      </DescriptionList>
    </div>
  );
}
