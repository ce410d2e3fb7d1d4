import type { CertificateCheck } from '@licet/sdk';
import { clsx } from 'clsx';
import { ShieldCheck, ShieldX } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'react-router';
import { formatProvenTime } from '../../lib/dates';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { Notice } from '../../ui/notice';
import { InForceNotice } from './in-force-notice';

export function Verdict({ check, filename }: { check: CertificateCheck; filename: string }): ReactElement {
  const { holds, fault } = check;
  const Icon = holds ? ShieldCheck : ShieldX;
  const heading = useRef<HTMLHeadingElement>(null);
  // It replaces the form, and with it whatever had the focus.
  useEffect(() => heading.current?.focus(), []);

  return (
    <Card className="w-full">
      <div className="flex flex-col gap-5">
        <div className="flex items-center gap-4">
          <span
            className={clsx(
              'grid size-12 shrink-0 place-items-center rounded-full',
              holds ? 'bg-success-soft text-success' : 'bg-danger-soft text-danger',
            )}
          >
            <Icon strokeWidth={1.5} className="size-7" />
          </span>
          <div className="min-w-0">
            <h2 ref={heading} tabIndex={-1} className="text-lg outline-none">
              {holds ? 'This certificate holds' : 'This certificate does not hold'}
            </h2>
            <p className="wrap-anywhere text-muted">{filename}</p>
          </div>
        </div>
        {holds ? (
          <Findings check={check} />
        ) : (
          <p className="wrap-anywhere">{fault?.message} Do not rely on it. Ask its holder to download it again.</p>
        )}
      </div>
    </Card>
  );
}

function Findings({ check }: { check: CertificateCheck }): ReactElement {
  const { format, hash, anchoredAt, inForce, superseded, notes = [], facts = [] } = check;
  return (
    <>
      <p>
        {format === 'pdf'
          ? 'Every byte of this PDF is as it was issued, its pages included.'
          : 'It is as it was issued.'}
        {!superseded && ' It is the newest record.'}
      </p>
      <div className="flex flex-col gap-2 empty:hidden">
        <InForceNotice inForce={inForce} />
        {superseded && (
          <Notice tone="warning" title="A later record supersedes this one">
            What it says was true then. Ask its holder for the newest certificate.
          </Notice>
        )}
        {notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
      </div>
      <DescriptionList>
        {facts.map(({ label, value }, index) => (
          <Description key={index} term={label}>
            <bdi className="wrap-anywhere">{value}</bdi>
          </Description>
        ))}
        {anchoredAt && <Description term="Anchored">{formatProvenTime(anchoredAt)}</Description>}
        {hash && (
          <Description term="Trace ID">
            <Link to={`/ledger/${hash}`} className="link font-mono text-xs break-all">
              {hash}
            </Link>
          </Description>
        )}
      </DescriptionList>
    </>
  );
}
