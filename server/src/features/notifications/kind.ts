import type { Permission } from '../../access/actor';
import type { Wording } from '../../platform/database/tables/notifications';
import type { LoggedEvent } from '../../platform/events/log';

/** What one event has to tell. */
export interface Notice extends Wording {
  /** The accounts whose people are told. */
  to: string[];
  /** Someone who needs no telling, besides the person who acted. */
  except?: string;
  /** Notices of one series that come close together become one notification, which `many` then words. */
  series?: { key: string; many?: (count: number) => Partial<Wording> };
}

export interface Kind {
  /** The heading and the line that the settings page shows. */
  topic: 'Licenses' | 'Royalties' | 'Offers and derivatives' | 'Assets' | 'People' | 'Integrations' | 'Operator';
  label: string;
  /** What a member's role must allow for them to be told. */
  needs?: Permission;
  /** Until the person chooses otherwise. */
  byMail: boolean;
  notice(event: LoggedEvent, nameOf: (accountId: string) => Promise<string>): Notice | false | Promise<Notice | false>;
}
