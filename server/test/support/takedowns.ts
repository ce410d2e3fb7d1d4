import type { NewTakedown } from '@licet/sdk';

export const letter: NewTakedown = {
  sender: {
    name: 'Test Signer',
    ownerName: 'Test Owner Ltd',
    address: '1 Test Street\nTestville',
    phone: '+1 555 0100',
  },
  recipient: { name: 'Example Hosting', address: 'copyright@example.com' },
  hasConsideredFairUse: true,
};
