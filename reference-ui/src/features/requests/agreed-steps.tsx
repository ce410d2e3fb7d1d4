import type { License, LicensedAsset } from '@licet/sdk';
import { useSetLicenseRequestDescription } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { TermsReader } from '../../ui/terms-reader';
import { DescriptionField, type Purpose } from './description-field';
import { Step } from './step';

export function UseCaseStep({ license }: { license: License }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const { proto } = license.milestones;
  // The owner judges a prototype by this description.
  const isLocked = proto !== undefined && proto.settledStatus !== 'Denied';
  const canEdit = license.allowedActions.includes('describe') && !isLocked;
  const aside = (
    <>
      <Badge>{license.useCase}</Badge>
      {canEdit && !isEditing && (
        <Button size="sm" aria-label="Edit description" onPress={() => setEditing(true)}>
          Edit
        </Button>
      )}
    </>
  );

  return (
    <Step id="useCase" state="done" aside={aside}>
      {canEdit && isEditing ? (
        <DescriptionForm license={license} onClose={() => setEditing(false)} />
      ) : (
        license.description && <p className="whitespace-pre-line">{license.description}</p>
      )}
    </Step>
  );
}

function DescriptionForm({ license, onClose }: { license: License; onClose: () => void }): ReactElement {
  const form = useForm<Purpose>({ defaultValues: { useCase: license.useCase, description: license.description } });
  const describe = useSetLicenseRequestDescription();

  async function save({ description }: Purpose): Promise<void> {
    await describe.mutateAsync({ id: license.id, data: { description: description.trim() } });
    onClose();
  }

  return (
    <Form form={form} onSubmit={save}>
      <DescriptionField control={form.control} />
      <div className="flex gap-2">
        <Button type="submit" isPending={describe.isPending}>
          Save
        </Button>
        <Button variant="ghost" onPress={onClose}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}

export function TermsStep({ asset }: { asset: LicensedAsset }): ReactElement {
  const [isReading, setReading] = useState(false);
  const { termsOfService, acceptedBy, createdAt } = asset;
  const view = (
    <Button size="sm" onPress={() => setReading(true)}>
      View
    </Button>
  );
  return (
    <Step id="terms" state="done" aside={view}>
      <p className="text-muted">
        Terms Agreed To on {formatDate(createdAt)} by {acceptedBy.displayName}
      </p>
      {isReading && (
        <TermsReader id={termsOfService.id} accepted={termsOfService.revision} onClose={() => setReading(false)} />
      )}
    </Step>
  );
}
