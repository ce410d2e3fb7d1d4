import type { TermsOfService } from '@licet/sdk';
import { useListTermsOfService } from '@licet/sdk/react';
import { Plus, ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState, QueryState } from '../../ui/states';
import { TermsReader } from '../../ui/terms-reader';
import { TermsDialog } from './terms-dialog';

export function TermsOfServiceCard({ canEdit }: { canEdit: boolean }): ReactElement {
  const list = useListTermsOfService();
  const [editing, setEditing] = useState<{ terms?: TermsOfService }>();
  const [readingId, setReadingId] = useState<string>();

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
                  <Button size="sm" aria-label={`Read ${terms.name}`} onPress={() => setReadingId(terms.id)}>
                    Read
                  </Button>
                  {canEdit && (
                    <Button size="sm" aria-label={`Revise ${terms.name}`} onPress={() => setEditing({ terms })}>
                      Revise
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
      {editing && <TermsDialog terms={editing.terms} onClose={() => setEditing(undefined)} />}
      {readingId && <TermsReader id={readingId} onClose={() => setReadingId(undefined)} />}
    </Card>
  );
}
