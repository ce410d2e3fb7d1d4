import type { LoggedEvent } from '../../platform/events/log';
import type { Kind } from './kind';
import { withComment } from './license-kinds';

type OfferEvent = Extract<LoggedEvent, { type: `offer.${string}` }>;

const DEEDS = {
  'offer.claimed': 'claimed',
  'offer.accepted': 'accepted',
  'offer.declined': 'declined',
  'offer.withdrawn': 'withdrawn',
};

const isAboutOffer = (event: LoggedEvent): event is OfferEvent => event.type.startsWith('offer.');

const assetsOf = ({ data }: OfferEvent): string => (data.assetCount === 1 ? 'an asset' : `${data.assetCount} assets`);

export const offerReceived: Kind = {
  topic: 'Offers and derivatives',
  label: 'An owner offers you assets',
  needs: 'licenses:read',
  byMail: true,
  async notice(event, nameOf) {
    if (event.type !== 'offer.created' || !event.data.licenseeId) return false;
    const { licensorId, licenseeId, comment } = event.data;
    return {
      to: [licenseeId],
      title: 'You have an offer',
      message: withComment(`${await nameOf(licensorId)} offers you ${assetsOf(event)}.`, comment),
      path: `/offers/${event.subjectId}`,
    };
  },
};

export const offerChanged: Kind = {
  topic: 'Offers and derivatives',
  label: 'An offer is claimed, accepted, declined or withdrawn',
  needs: 'licenses:read',
  byMail: true,
  async notice(event, nameOf) {
    if (!isAboutOffer(event) || event.type === 'offer.created' || !event.data.licenseeId) return false;
    const { licensorId, licenseeId, comment } = event.data;
    const [to, deed] =
      event.type === 'offer.withdrawn'
        ? [licenseeId, `${await nameOf(licensorId)} withdrew the offer`]
        : [licensorId, `${await nameOf(licenseeId)} ${DEEDS[event.type]} your offer`];
    return {
      to: [to],
      title: `Offer ${DEEDS[event.type]}`,
      message: withComment(`${deed} of ${assetsOf(event)}.`, comment),
      path: `/offers/${event.subjectId}`,
    };
  },
};
