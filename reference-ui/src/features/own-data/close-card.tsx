import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CloseDialog } from './close-dialog';

const consequences = {
  'What goes': [
    'Your name, username and email address',
    'Every login and key',
    'Your assets on the marketplace',
    'Files and projects that no license covered',
  ],
  'What stays': [
    'Past licenses, with their files and contracts, for the other party',
    'Certificates, which name you as you were then',
    'Work that belongs to your organization',
  ],
};

export function CloseCard(): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <Card
      title="Close your account"
      description="First end your live licenses and, if you are an organization’s last admin, name another."
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {Object.entries(consequences).map(([title, items]) => (
          <div key={title} className="rounded-control bg-sunken/60 p-4">
            <h3 className="eyebrow">{title}</h3>
            <ul className="mt-2 list-disc space-y-1 pl-4 marker:text-muted">
              {items.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <Button className="mt-5" onPress={() => setAsking(true)}>
        <span className="text-danger">Close my account</span>
      </Button>
      <CloseDialog isOpen={isAsking} onOpenChange={setAsking} />
    </Card>
  );
}
