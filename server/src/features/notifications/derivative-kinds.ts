import type { LoggedEvent } from '../../platform/events/log';
import type { Kind, Notice } from './kind';
import { withComment } from './license-kinds';

type DerivativeEvent = Extract<LoggedEvent, { type: `derivative.${string}` }>;

/** Who is told, a title and a message. */
type Wording = [party: 'licensor' | 'licensee', title: string, message: string];
type Names = Record<'licensor' | 'licensee' | 'asset' | 'parent', string>;
type Wordings = Partial<Record<DerivativeEvent['type'], (names: Names, isByLicensor: boolean) => Wording>>;

const isAboutDerivative = (event: LoggedEvent): event is DerivativeEvent => event.type.startsWith('derivative.');

function derivativeKind(label: string, wordings: Wordings): Kind {
  return {
    topic: 'Offers and derivatives',
    label,
    needs: 'licenses:read',
    byMail: true,
    async notice(event, nameOf): Promise<Notice | false> {
      if (!isAboutDerivative(event)) return false;
      const word = wordings[event.type];
      if (!word) return false;
      const { asset, parent, licensorId, licenseeId, comment } = event.data;
      const [licensor, licensee] = [await nameOf(licensorId), await nameOf(licenseeId)];
      const names = { licensor, licensee, asset: asset.title, parent: parent.title };
      const [party, title, message] = word(names, event.accountId === licensorId);
      // Each is led to their own asset, which they can always open.
      const [to, own] = party === 'licensor' ? [licensorId, parent] : [licenseeId, asset];
      return { to: [to], title, message: withComment(message, comment), path: `/assets/${own.id}#derivatives` };
    },
  };
}

export const derivativeRequested = derivativeKind('Someone asks you to approve a derivative, or changes one', {
  'derivative.requested': ({ licensee, asset, parent }) => [
    'licensor',
    'A derivative awaits your approval',
    `${licensee} asks to publish ${asset}, which derives from ${parent}.`,
  ],
  'derivative.revised': ({ licensee, asset }) => [
    'licensor',
    'An approved derivative changed',
    `${licensee} made a new version of ${asset}.`,
  ],
  'derivative.lapsed': ({ asset, parent }) => [
    'licensor',
    'A derivative changed its parent or owner',
    `What you were asked about ${asset} and ${parent} no longer applies.`,
  ],
});

export const derivativeDecided = derivativeKind('A derivative is approved, denied, withdrawn or turned Private', {
  'derivative.approved': ({ licensor, asset }) => ['licensee', 'Derivative approved', `${licensor} approved ${asset}.`],
  'derivative.denied': ({ licensor, asset }) => ['licensee', 'Derivative denied', `${licensor} denied ${asset}.`],
  'derivative.withdrawn': ({ licensor, licensee, asset }, isByLicensor) =>
    isByLicensor
      ? ['licensee', 'Approval withdrawn', `${licensor} withdrew the approval of ${asset}, which is now Private.`]
      : ['licensor', 'Request withdrawn', `${licensee} no longer asks you to approve ${asset}.`],
  'derivative.unlisted': ({ asset, parent }) => [
    'licensee',
    'A derivative turned Private',
    `${asset} is now Private, because you may no longer use ${parent}.`,
  ],
});
