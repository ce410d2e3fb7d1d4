import type { License } from '@licet/sdk';
import { MessagesSquare } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { otherParty } from './standing';
import { Timeline } from './timeline';

export function ConversationButton({ license }: { license: License }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" icon={MessagesSquare} onPress={() => setOpen(true)}>
        <span className="max-sm:sr-only">Conversation</span>
      </Button>
      <Dialog
        size="lg"
        title={`Conversation with ${otherParty(license).displayName}`}
        isOpen={isOpen}
        onOpenChange={setOpen}
      >
        <Timeline license={license} />
      </Dialog>
    </>
  );
}
