import type { TermsOfService } from '@licet/sdk';
import { useDeleteTermsOfService, useListTermsOfService } from '@licet/sdk/react';
import { Plus, ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState, QueryState } from '../../ui/states';
import { TermsReader } from '../../ui/terms-reader';
import { toast } from '../../ui/toast';
import { TermsDialog } from './terms-dialog';

export function TermsOfServiceCard({ canEdit }: { canEdit: boolean }): ReactElement {
  const list = useListTermsOfService();
  const [editing, setEditing] = useState<{ terms?: TermsOfService }>();
  const [readingId, setReadingId] = useState<string>();
  const [deleting, setDeleting] = useState<TermsOfService>();
  const remove = useDeleteTermsOfService({ mutation: { onSuccess: () => toast.success('Terms deleted') } });

  return (
    <Card
      title="Terms of service"
      description="Your own conditions, for the assets that you choose."
      actions={
        canEdit && (
          <Button variant="primary" icon={Plus} onPress={() => setEditing({})}>
            New terms
          </Button>
        )
      }
    >
      <QueryState query={list} errorTitle="Error loading terms of service" compact>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={ScrollText} title="No terms of service yet" compact>
              Without them, licensees accept the default terms, which allow evaluation only.
            </EmptyState>
          ) : (
            <ul className="divide-y border-t">
              {results.map((terms) => (
                <li key={terms.id} className="flex flex-wrap items-center gap-2 py-4 last:pb-0">
                  <div className="min-w-0 flex-1 basis-48">
                    <p className="font-medium wrap-anywhere">{terms.name}</p>
                    <p className="text-muted">
                      {terms.revisions.current.content.link ? 'Link' : 'Text'} · Revision{' '}
                      {terms.revisions.current.revision}, updated {formatDate(terms.updatedAt)}
                    </p>
                  </div>
                  <div className="flex gap-2">
                    <Button size="sm" aria-label={`Read ${terms.name}`} onPress={() => setReadingId(terms.id)}>
                      Read
                    </Button>
                    {canEdit && (
                      <>
                        <Button size="sm" aria-label={`Revise ${terms.name}`} onPress={() => setEditing({ terms })}>
                          Revise
                        </Button>
                        <Button size="sm" aria-label={`Delete ${terms.name}`} onPress={() => setDeleting(terms)}>
                          Delete
                        </Button>
                      </>
                    )}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
      {editing && <TermsDialog terms={editing.terms} onClose={() => setEditing(undefined)} />}
      {readingId && <TermsReader id={readingId} onClose={() => setReadingId(undefined)} />}
      {deleting && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setDeleting(undefined)}
          title={`Delete ${deleting.name}?`}
          description="All their revisions go too. Terms that are in use, or that a licensee has accepted, cannot be deleted."
          confirmLabel="Delete"
          isDestructive
          onConfirm={() => remove.mutateAsync({ id: deleting.id })}
        />
      )}
    </Card>
  );
}
