import { type ServerConfiguration, LicetError } from '@licet/sdk';
import { describeCaller } from '../caller';
import { connect } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import { explain } from '../failures';
import { headingOf as usualHeading } from '../manifest/columns';
import type { Manifest } from '../manifest/read-manifest';
import type { GlobalOptions } from '../options';
import { remark, showProgress } from '../output';
import { termsOfPreset } from '../presets';
import { checkMatch, NEEDS_USE_CASES } from '../upload/check';
import { type Details, filesOf } from '../upload/entry';
import { findFiles } from '../upload/find-files';
import { hashFiles } from '../upload/hash-files';
import { typesTaking } from '../upload/inspect-file';
import { matchEntries } from '../upload/match';
import { patiently } from '../patiently';
import type { Problem } from '../upload/problems';
import { reportProblems, reportSteps } from '../upload/report';
import type { Step } from '../upload/results';
import { prepare, run } from '../upload/run';
import { keepHeapSmall } from '../upload/small-heap';
import { waitForChecks } from '../upload/wait';
import { notAUseCase, useCaseNamed } from '../use-cases';

interface UploadOptions extends GlobalOptions {
  manifest?: string;
  sheet?: string;
  preset?: string;
  useCase?: string[];
  property?: string;
  public?: boolean;
  wait?: boolean;
  dryRun?: boolean;
  retryRejected?: boolean;
  concurrency: number;
}

export async function upload(paths: string[], options: UploadOptions): Promise<void> {
  if ((options.manifest === undefined) === (paths.length === 0)) {
    throw new CliError('Name the files, folders or patterns to upload, or else a --manifest.', 'usage');
  }
  if (options.sheet !== undefined && options.manifest === undefined)
    throw new CliError('--sheet needs a --manifest.', 'usage');
  if (paths.length === 1 && /\.(csv|tsv|xlsx|json|jsonl)$/i.test(paths[0] ?? '')) {
    remark('To upload the files that a manifest lists, put --manifest before its name.');
  }
  keepHeapSmall();
  const licet = await connect(options);
  // A wrong token should fail now, not after a whole catalogue has been read.
  const [configuration, caller] = await patiently(() =>
    Promise.all([licet.system.getConfiguration(), describeCaller(licet)]),
  );
  // A login from before the organization was made still acts as the person.
  if ('membership' in caller && caller.membership && caller.account.id === caller.uid) {
    const { displayName } = caller.membership.organization;
    remark(`These go to your personal account. For ${displayName}, run "licet switch organization" first.`);
  }
  const defaults = { ...(await termsOfPreset(licet, options.preset)), ...readDefaults(options, configuration) };

  const { entries, problems, skipped, headingOf } =
    options.manifest === undefined
      ? listFiles(paths, defaults)
      : await (
          await import('../manifest/read-manifest')
        ).readManifest(licet, options.manifest, { ...options, defaults });

  hashFiles(entries.flatMap(filesOf).filter(({ path }) => typesTaking([path], configuration).length > 0));
  showProgress('Comparing with your assets');
  const matches = await matchEntries(licet, entries, configuration);
  showProgress('');
  const steps = matches.map((match) => prepare(match, { ...options, configuration }));

  problems.push(
    ...foldMissingUseCases(
      matches.flatMap((match) => checkMatch(match, configuration)),
      entries.some(({ details }) => details.useCases),
    ),
  );
  if (problems.length > 0) {
    if (options.manifest === undefined) throw new CliError(problems[0]?.message ?? '', 'usage');
    // Alone, these would fail only their own rows. Named now, they can be mended in the same sitting.
    const ofFiles = steps.flatMap(problemOfFiles);
    reportProblems(options.manifest, [...problems, ...ofFiles], headingOf, options);
    return;
  }

  const strangers = steps.filter(({ entry, asset }) => entry.assetId && !asset).length;
  if (strangers > 0) remark(`Asset ids that are not this account's: ${strangers}. Their rows make new assets.`);

  let stoppedBy: LicetError | undefined;
  if (!options.dryRun) {
    stoppedBy = await run(licet, steps, { ...options, configuration });
    try {
      if (options.wait && !stoppedBy) await waitForChecks(licet, steps);
    } catch (error) {
      if (!(error instanceof LicetError)) throw error;
      stoppedBy = error;
    }
  }
  reportSteps(steps, skipped, headingOf, options);
  if (stoppedBy) {
    const { message, kind } = explain(stoppedBy);
    remark(`${message} Once that is mended, run the same command to go on.`);
    process.exitCode = exitCodes[kind];
  }
}

/** What the command line asks of every asset whose row does not say otherwise. */
function readDefaults({ useCase, property, ...options }: UploadOptions, configuration: ServerConfiguration): Details {
  const unknown = useCase?.find((name) => !useCaseNamed(name, configuration.useCases));
  if (unknown !== undefined) throw new CliError(notAUseCase(unknown, configuration), 'usage');
  if (property !== undefined && !/^.{1,100}$/u.test(property.trim())) {
    throw new CliError('--property needs a name of up to 100 characters.', 'usage');
  }
  return {
    ...(useCase && { useCases: useCase }),
    ...(property && { property: property.trim() }),
    ...(options.public && { visibility: 'Public' }),
  };
}

function listFiles(paths: string[], details: Details): Manifest {
  const { files, skipped } = findFiles(paths);
  const entries = files.map((file) => ({ sources: [file], details }));
  return { entries, problems: [], skipped: skipped.length, headingOf: usualHeading };
}

function problemOfFiles({ entry: { row, sources }, failure, asset }: Step): Problem[] {
  if (!failure || (!asset && sources.length === 0)) return [];
  // Of several files, the message names the one.
  const which = failure.field === 'file' && sources.length === 1 ? `${sources[0]?.path ?? ''}: ` : '';
  return [{ row, field: failure.field, message: which + failure.message }];
}

/** If no row names a use case, that is one fault and not one for each row. */
function foldMissingUseCases(problems: Problem[], isAnyNamed: boolean): Problem[] {
  const others = problems.filter(({ message }) => message !== NEEDS_USE_CASES);
  if (isAnyNamed || others.length === problems.length) return problems;
  return [{ field: 'useCases', message: `${NEEDS_USE_CASES} Add at least one, as in --use-case Games.` }, ...others];
}
