import type { ReviewOutcome, Phase } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { outcomeOf, type OutcomeOptions } from '../outcome';
import { print, printable } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

interface ReviewOptions extends GlobalOptions, OutcomeOptions, ConfirmOptions {
  comment?: string;
  phase?: Phase;
  revision?: number;
  asset?: string;
}

const VERBS = { Approved: 'Approve', Denied: 'Deny' };

export async function review(id: string, options: ReviewOptions): Promise<void> {
  const outcome = outcomeOf(options);
  if (options.asset !== undefined) return reviewAsset(id, options.asset, outcome, options);

  // A command that named neither would decide the next phase too if it ran twice. Only a person who is asked can tell.
  const isPinned = options.phase !== undefined || options.revision !== undefined;
  if (!isPinned && (options.yes || !process.stdin.isTTY)) {
    throw new CliError('Add --phase or --revision, so that running this twice cannot decide the next phase.', 'usage');
  }
  const { licenses } = await connect(options);
  const current = await licenses.get(id);
  const { phase = current.phase, revision = current.revision, comment } = options;
  // The licensor can still approve after a denial, but never the reverse.
  if (outcome === 'Approved' || !isPinned) {
    await confirm(options, `${VERBS[outcome]} ${phase} of "${current.name}", by ${current.licensee.displayName}?`);
  }
  const license = await licenses.review(id, { phase, outcome, comment, revision });
  print(options, license, () =>
    printable(`${outcome} ${phase} of "${license.name}". The license is ${license.status}, in ${license.phase}.`),
  );
}

async function reviewAsset(id: string, assetId: string, outcome: ReviewOutcome, options: ReviewOptions): Promise<void> {
  const { licenses } = await connect(options);
  const { name, assets } = await licenses.get(id);
  const asset = assets.find((held) => held.assetId === assetId);
  if (!asset) throw new CliError(`This license has no asset ${assetId}. "licet licenses get ${id}" lists them.`);
  await confirm(options, `${VERBS[outcome]} "${asset.title}" for "${name}"?`);
  const license = await licenses.reviewAsset(id, assetId, { outcome, comment: options.comment });
  print(options, license, () => printable(`${outcome} "${asset.title}" for "${name}".`));
}
