import { stat } from 'node:fs/promises';
import { LicetError, type AssetMatch, type Licet, type MatchSide } from '@licet/sdk';
import pMap from 'p-map';
import { connect } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import { explain, reasonForFile } from '../failures';
import type { GlobalOptions } from '../options';
import { print, printable, remark, showProgress, table } from '../output';
import { patiently } from '../patiently';

const AT_A_TIME = 3;
const ADDRESS = /^\s*[a-z][a-z\d+.-]+:\/\//i;

interface MatchResult {
  input: string;
  matches: AssetMatch[];
  /** With one, the input was not searched, and its empty `matches` mean nothing. */
  error?: { code: string; message: string };
}

export async function match(inputs: string[], options: GlobalOptions): Promise<void> {
  const licet = await connect(options);
  const { matching, limits } = await licet.system.getConfiguration();
  if (matching === 'off') throw new CliError('The operator of this server has switched content matching off.');

  let done = 0;
  const showCount = (): void => showProgress(`Searching: ${done} of ${inputs.length} done`);
  async function resultOf(input: string): Promise<MatchResult> {
    try {
      return { input, matches: (await search(licet, input, limits.matchBytes)).map(withoutPictures) };
    } catch (error) {
      if (concernsEveryInput(error)) throw error;
      const code = error instanceof LicetError ? error.code : 'failed';
      return { input, matches: [], error: { code, message: reasonForFile(error) } };
    } finally {
      done++;
      showCount();
    }
  }
  showCount();
  const results = await pMap(inputs, resultOf, { concurrency: AT_A_TIME });
  showProgress('');

  print(options, { results }, () => results.map(describe).join('\n\n'));
  const failed = results.filter(({ error }) => error).length;
  if (failed === 0) return;
  remark(`${failed} of ${results.length} could not be searched.`);
  process.exitCode = exitCodes.failed;
}

async function search(licet: Licet, input: string, mostBytes: number): Promise<AssetMatch[]> {
  if (ADDRESS.test(input)) return patiently(() => licet.assets.match({ url: input }));
  const stats = await stat(input);
  if (stats.isDirectory()) throw new Error('It is a folder. Name the files in it.');
  if (stats.size > mostBytes) throw new Error(`It is over the limit of ${Math.floor(mostBytes / 1e6)} MB.`);
  const { path } = await patiently(() => licet.files.upload(input));
  return patiently(() => licet.assets.match({ path, discardUpload: true }));
}

/** A lost login or server. A search that ran out of time is the fault of its own input. */
function concernsEveryInput(error: unknown): boolean {
  const isTooLong = error instanceof LicetError && (error.code === 'timeout' || error.status === 504);
  return !isTooLong && explain(error).kind !== 'failed';
}

/** They would be nearly all of the output. */
function withoutPictures({ copy, original, ...rest }: AssetMatch): AssetMatch {
  return { ...rest, copy: { ...copy, picture: undefined }, original: { ...original, picture: undefined } };
}

function describe({ input, matches, error }: MatchResult): string {
  const found = error
    ? printable(`Not searched: ${error.message}`)
    : table(matches, 'No matches.', {
        score: ({ matchScore }) => matchScore.toFixed(3),
        verdict: ({ verdict }) => verdict,
        asset: ({ asset }) => asset.id,
        title: ({ asset }) => asset.title,
        owner: ({ asset }) => asset.owner.displayName,
        alike: describeLikeness,
      });
  const unsearched = matches[0]?.page?.unsearched;
  const shortfall = unsearched ? [`${unsearched} of the page's media could not be compared.`] : [];
  return [printable(input), found, ...shortfall].join('\n');
}

function describeLikeness({ basis, isMirrored, copy, original, page, mediaUrl }: AssetMatch): string {
  const from = ({ startSeconds }: MatchSide, where: string): string | false =>
    startSeconds !== undefined && `from ${startSeconds.toFixed(1)} s ${where}`;
  const parts = [basis, isMirrored && 'mirrored', from(original, 'in the asset'), from(copy, 'in the copy')];
  return [...parts, page && mediaUrl && `at ${mediaUrl}`].filter(Boolean).join(', ');
}
