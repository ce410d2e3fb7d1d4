// The wording of a notice. Its six numbered parts are the elements of 17 U.S.C. § 512(c)(3)(A). Pure.
import { moment } from '../../../../common/ledger/record-facts';
import type { Schema } from '../../platform/api';
import { iso, isoDate } from '../../platform/clock';
import type { Case } from './case';
import { evidenceBlocks, type Pictures, proofBlocks } from './notice-annexes';
import { fact, heading, type NoticeBlock, paragraph } from './notice-blocks';

export const NOTICE_TITLE = 'Notice of claimed copyright infringement';

const BLANK = '_'.repeat(40);

export interface Letter extends Pick<Schema<'NewTakedown'>, 'sender' | 'recipient' | 'workDetails'> {
  id: string;
  origin: string;
  preparedAt: number;
}

export function noticeBlocks(letter: Letter, facts: Case, pictures: Pictures): NoticeBlock[] {
  const { id, sender, recipient, workDetails, origin, preparedAt } = letter;
  const { url, finding, evidence, works } = facts;
  const [work, is] = works.length === 1 ? ['work', 'is'] : ['works', 'are'];
  return [
    { kind: 'title', text: NOTICE_TITLE },
    paragraph('Under the Digital Millennium Copyright Act, 17 U.S.C. § 512(c)(3)'),
    ...fact('To', recipient.name, 'Attention: designated copyright agent', recipient.address),
    ...fact('Prepared', isoDate(preparedAt)),
    ...fact('Reference', id),

    heading(`1. The copyrighted ${work}`),
    paragraph(`I claim that the following ${work} ${is} infringed.`),
    ...works.flatMap(({ asset }) => fact('Work', asset.title, `${asset.type}, asset ${asset.id}`)),
    ...fact('Copyright owner', sender.ownerName),
    ...fact('Details', workDetails),

    heading('2. The infringing material, and where it is'),
    paragraph(
      `The material at this address reproduces the ${work} above, in whole or in part. ` +
        'I ask you to remove it, or to disable access to it, expeditiously.',
    ),
    ...fact('Address', url),
    ...fact('File', evidence?.mediaUrl === url ? undefined : evidence?.mediaUrl),
    ...fact('First seen', moment(finding.firstSeenAt)),
    ...fact('Last seen', moment(finding.lastSeenAt)),

    heading('3. How to reach me'),
    ...fact('Name', sender.name, sender.role),
    ...fact('Address', sender.address),
    ...fact('Telephone', sender.phone),
    ...fact('Email', sender.email),

    heading('4. Good faith'),
    paragraph(
      'I have a good faith belief that use of the material in the manner complained of is not authorized by the ' +
        'copyright owner, its agent, or the law.',
    ),

    heading('5. Accuracy and authority'),
    paragraph(
      'The information in this notification is accurate, and under penalty of perjury, I am authorized to act on ' +
        'behalf of the owner of an exclusive right that is allegedly infringed.',
    ),

    heading('6. Signature'),
    ...fact('Signature', `\n${BLANK}`, sender.name),
    ...fact('Date', `\n${BLANK}`),

    heading('Annex A. Evidence'),
    ...(evidence
      ? [
          ...fact(
            'Copy',
            evidence.filename,
            `SHA-256 ${evidence.sha256}`,
            `${evidence.byteSize.toLocaleString('en-US')} bytes`,
          ),
          ...fact(
            evidence.mediaUrl ? 'Fetched' : 'Uploaded',
            moment(iso(evidence.capturedAt)),
            evidence.mediaUrl ?? 'The owner supplied this file.',
          ),
        ]
      : [paragraph('No copy of the material was captured.')]),
    ...evidenceBlocks(works, pictures),

    heading('Annex B. Ledger proof'),
    ...proofBlocks(works, origin),
  ];
}
