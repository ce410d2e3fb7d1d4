import { type Licet, LicetConnectionError, LicetError } from '@licet/sdk';
import pMap from 'p-map';
import { reasonForFile } from '../failures';
import type { LocalFile } from './entry';
import { type Match, matchEntries } from './match';
import { changesNothing, type Plan, plan } from './plan';
import type { PlanOptions } from './plan-files';
import { FileProblem } from './problems';
import { type Meter, startMeter } from './progress';
import { propertyFinder } from '../properties';
import { fail, NOT_DONE, type Step } from './results';
import { saveAsset } from './save-asset';
import { sendFile } from './send-file';

/** No token, no permission, a rate limit that does not end. */
const STOPPING_STATUSES = [401, 403, 429];

export interface PlannedStep extends Step {
  /** What is left to do. */
  work?: Plan;
}

/** An entry with the outcome that it will have if all goes well, which is all that a dry run needs. */
export function prepare(match: Match, options: PlanOptions): PlannedStep {
  const step: PlannedStep = { ...match, outcome: 'unchanged' };
  if (match.repeats) return step;
  try {
    const work = plan(match, options);
    if (!changesNothing(work)) {
      step.work = work;
      step.outcome = match.asset ? 'updated' : 'created';
      step.changed = [...(work.send.length + work.remove.length > 0 ? ['file'] : []), ...Object.keys(work.details)];
    }
    if (work.rejection) fail(step, `Rejected: ${work.rejection}`, 'file');
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    fail(step, error.message, error.field);
  }
  return step;
}

/** Does the steps' work. Answers with the failure that no entry could get past, if there was one. */
export async function run(
  licet: Licet,
  steps: PlannedStep[],
  options: PlanOptions & { concurrency: number },
): Promise<LicetError | undefined> {
  const due = steps.filter(({ work }) => work);
  const meter = startMeter('Uploading', due.length, due.flatMap(filesToSend));
  const propertyId = propertyFinder(licet);
  let stoppedBy: LicetError | undefined;

  async function save(step: PlannedStep, upload: (file: LocalFile) => Promise<string>, tries = 3): Promise<void> {
    try {
      if (step.work) step.asset = await saveAsset(step, step.work, { licet, propertyId, upload });
    } catch (error) {
      const wasCrossed = error instanceof LicetError && ['already-exists', 'stale-revision'].includes(error.code);
      const [again] = wasCrossed && tries > 1 ? await matchEntries(licet, [step.entry], options.configuration) : [];
      if (!again?.asset || again.asset.revision === step.asset?.revision) throw error;
      Object.assign(step, { work: undefined, failure: undefined }, prepare(again, options));
      await save(step, upload, tries - 1);
    }
  }

  async function attempt(step: PlannedStep): Promise<void> {
    if (stoppedBy) {
      fail(step, NOT_DONE);
      return;
    }
    const { upload, finish } = uploadsOf(licet, step, meter);
    try {
      await save(step, upload);
    } catch (error) {
      const stops = error instanceof LicetError && (await stopsEveryFile(licet, error));
      if (stops) stoppedBy ??= error;
      fail(step, stops ? NOT_DONE : reasonForFile(error), error instanceof FileProblem ? error.field : undefined);
    }
    finish();
  }

  await pMap(due, attempt, { concurrency: options.concurrency });
  meter.stop();
  return stoppedBy;
}

function filesToSend({ work }: PlannedStep): LocalFile[] {
  return work?.send.map(({ file }) => file) ?? [];
}

/** Sends each of a step's files once, however often its asset has to be saved. */
function uploadsOf(
  licet: Licet,
  step: PlannedStep,
  meter: Meter,
): { upload: (file: LocalFile) => Promise<string>; finish: () => void } {
  const planned = filesToSend(step);
  const sent = new Map<LocalFile, Promise<string>>();
  return {
    upload(file): Promise<string> {
      const path = sent.get(file) ?? sendFile(licet, file, step.entry, meter);
      sent.set(file, path);
      return path;
    },
    finish(): void {
      for (const file of planned) if (!sent.has(file)) meter.passed(file.byteSize);
      meter.finishedOne();
    },
  };
}

async function stopsEveryFile(licet: Licet, error: LicetError): Promise<boolean> {
  if (STOPPING_STATUSES.includes(error.status) || error.code === 'storage-full') return true;
  if (!(error instanceof LicetConnectionError) && error.status < 500) return false;
  // One file can break its own connection, by vanishing halfway for instance.
  return licet.system.getHealth({ maxRetries: 0 }).then(
    () => false,
    () => true,
  );
}
