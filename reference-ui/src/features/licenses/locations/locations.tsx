import type { License, LicenseLocation, LocationStatus } from '@licet/sdk';
import { useListLocationsInfinite } from '@licet/sdk/react';
import { MapPin, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../../lib/dates';
import { isLive } from '../../../lib/live-license';
import { AddressLink } from '../../../ui/address-link';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/card';
import { MoreButton } from '../../../ui/more-button';
import { EmptyState, QueryState } from '../../../ui/states';
import type { Tone } from '../../../ui/tone';
import { DeclareDialog } from './declare-dialog';
import { LocationActions } from './location-actions';

const tones: Record<LocationStatus, Tone> = {
  Proposed: 'info',
  Accepted: 'success',
  Declined: 'warning',
  Withdrawn: 'neutral',
};

export function Locations({ license }: { license: License }): ReactElement {
  const list = useListLocationsInfinite(license.id, { count: 20 });
  const [isDeclaring, setDeclaring] = useState(false);
  const locations = list.data?.pages.flatMap(({ results }) => results) ?? [];

  return (
    <Section
      title="Locations"
      description={describe(license)}
      actions={
        license.allowedActions.includes('declareLocation') && (
          <Button size="sm" icon={Plus} onPress={() => setDeclaring(true)}>
            Declare a location
          </Button>
        )
      }
    >
      <QueryState query={list} errorTitle="Error loading the locations" compact>
        {() =>
          locations.length === 0 ? (
            <EmptyState compact icon={MapPin} title="No location has been declared" />
          ) : (
            <ul className="divide-y rounded-card border bg-surface">
              {locations.map((location) => (
                <LocationRow key={location.id} license={license} location={location} />
              ))}
            </ul>
          )
        }
      </QueryState>
      <MoreButton list={list} className="mt-4" size="sm">
        Show earlier locations
      </MoreButton>
      {isDeclaring && <DeclareDialog license={license} onClose={() => setDeclaring(false)} />}
    </Section>
  );
}

function describe(license: License): string {
  if (!isLive(license)) return 'The license has ended, so these authorize nothing.';
  const when = license.status === 'Active' ? '' : ' after launch';
  return license.role === 'Licensee'
    ? `The sites and stores where you publish. Once one is accepted, ${license.licensor.displayName} knows that copies found there${when} are yours.`
    : `The sites and stores where the creator publishes. Copies found${when} at one that you accept count as authorized.`;
}

function LocationRow({ license, location }: { license: License; location: LicenseLocation }): ReactElement {
  const { url, status, note, comment, createdAt, acceptedAt, endedAt, endedBy } = location;
  const ender = endedBy === 'Licensor' ? license.licensor : license.licensee;
  const lastStep = endedAt
    ? `${status} by ${ender.displayName} on ${formatDate(endedAt)}`
    : acceptedAt && `Accepted on ${formatDate(acceptedAt)}`;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="flex min-w-0 flex-1 basis-64 flex-col gap-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <AddressLink url={url}>{url.replace(/^https?:\/\/|\/$/g, '')}</AddressLink>
          <Badge tone={tones[status]}>{status}</Badge>
        </p>
        {note && <p className="wrap-anywhere whitespace-pre-line">{note}</p>}
        <p className="text-xs wrap-anywhere text-muted">
          {lastStep ?? `Declared on ${formatDate(createdAt)}`}
          {comment && `: “${comment}”`}
        </p>
      </div>
      <LocationActions license={license} location={location} />
    </li>
  );
}
