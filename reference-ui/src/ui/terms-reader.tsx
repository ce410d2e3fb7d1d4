import type { TermsOfService, TermsRevision } from '@licet/sdk';
import { useGetTermsOfService, useGetTermsRevision } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../lib/dates';
import { Dialog } from './dialog';
import { Select } from './select';
import { QueryState } from './states';

interface TermsReaderProps {
  id: string;
  /** The revision that a license froze. Without it, the reader opens at the current one. */
  accepted?: number;
  onClose: () => void;
}

/** Terms of service, at any of their revisions. */
export function TermsReader({ id, accepted, onClose }: TermsReaderProps): ReactElement {
  const terms = useGetTermsOfService(id);
  return (
    <Dialog isOpen onOpenChange={onClose} size="lg" title={terms.data?.name ?? 'Terms of service'}>
      <QueryState query={terms} errorTitle="Error loading the terms" compact>
        {(loaded) => <Revisions terms={loaded} accepted={accepted} />}
      </QueryState>
    </Dialog>
  );
}

function Revisions({ terms, accepted }: { terms: TermsOfService; accepted: number | undefined }): ReactElement {
  const current = terms.revisions.current.revision;
  const [shown, setShown] = useState(accepted ?? current);
  const revision = useGetTermsRevision(terms.id, shown);
  const options = Array.from({ length: current }, (_, age) => {
    const number = current - age;
    const notes = [number === accepted && 'accepted', number === current && 'current'].filter(Boolean);
    return { value: String(number), label: [`Revision ${number}`, ...notes].join(' · ') };
  });

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Select
          label="Revision"
          hideLabel
          options={options}
          value={String(shown)}
          onChange={(number) => setShown(Number(number))}
          className="w-64"
        />
        {revision.data && <span className="text-muted">Written {formatDate(revision.data.createdAt)}</span>}
      </div>
      <QueryState query={revision} errorTitle="Error loading the revision" compact>
        {({ content }) => <Content {...content} />}
      </QueryState>
    </>
  );
}

function Content({ text, link }: TermsRevision['content']): ReactElement {
  return (
    <div className="rounded-control bg-sunken p-4 wrap-anywhere whitespace-pre-line">
      {text ?? (
        <a href={link} target="_blank" rel="noreferrer" className="link">
          {link}
        </a>
      )}
    </div>
  );
}
