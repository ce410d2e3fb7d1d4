import type { TraceEnvironment, TraceEventType, VoidPreview } from '@licet/sdk';
import { connect } from '../connect';
import { describeTotals } from '../event-totals';
import { CliError } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import { formatMoney } from '../money';
import type { GlobalOptions } from '../options';
import { print, printable, table } from '../output';
import { confirm } from '../prompts';
import { saveFile, type SaveOptions } from '../save-file';

interface EventOptions extends GlobalOptions {
  environment: TraceEnvironment;
  type?: TraceEventType;
  from?: string;
  to?: string;
  import?: string;
}

interface ListOptions extends EventOptions, SaveOptions {
  project?: string;
  license?: string;
  id?: string;
  asset?: string;
  currency?: string;
  platform?: string;
  territory?: string;
  voided?: boolean;
  limit?: number;
  csv?: string;
}

export async function list(options: ListOptions): Promise<void> {
  const { project: projectId, license: licenseId, environment, type, currency, platform, territory, voided } = options;
  const { id: eventId, asset: assetId, from: occurredFrom, to: occurredTo, import: importId } = options;
  if (!projectId && !licenseId) throw new CliError('Give --project or --license.', 'usage');
  const { traceEvents } = await connect(options);
  const source = { projectId, licenseId, environment, importId, eventId };
  const filters = { ...source, type, assetId, currency, platform, territory, occurredFrom, occurredTo, voided };
  if (options.csv) return saveFile(await traceEvents.getCsvLink(filters), { ...options, output: options.csv });

  const results = await take(traceEvents.list({ ...filters, count: PAGE_SIZE }), options.limit);
  print(options, { results }, () =>
    table(results, 'No events.', {
      id: (event) => event.id,
      time: (event) => event.occurredAt,
      type: (event) => event.type,
      reported: ({ amount, currency, quantity }) =>
        amount !== undefined && currency ? formatMoney(amount, currency) : quantity,
      platform: (event) => event.platform,
      territory: (event) => event.territory,
      asset: (event) => event.asset?.title,
      note: (event) => (event.voided ? `Voided: ${event.voided.reason}` : event.flag),
    }),
  );
}

interface VoidOptions extends EventOptions {
  project: string;
  id?: string[];
  reason?: string;
  dryRun?: boolean;
  yes?: boolean;
}

export async function voidTraceEvents(options: VoidOptions): Promise<void> {
  const { project: projectId, environment, id: ids, import: importId, from, to, type, reason = '' } = options;
  if ([ids, importId, from ?? to].filter(Boolean).length !== 1 || !from !== !to) {
    throw new CliError('Give one of --id, --import, or --from with --to.', 'usage');
  }
  if (!reason && !options.dryRun) throw new CliError('Give a --reason. The licensors will see it.', 'usage');
  const { traceEvents } = await connect(options);
  const request = { projectId, environment, selection: { ids, importId, occurredFrom: from, occurredTo: to, type } };

  const preview = await traceEvents.previewVoid(request);
  if (options.dryRun) {
    print(options, preview, () => printable(describeEffect(preview)));
    return;
  }
  if (preview.totals.events > 0) await confirm(options, describeEffect(preview));
  const made = await traceEvents.void({ ...request, reason, asOfRevision: preview.revision });
  print(options, made, () => `Voided ${describeTotals(made.totals)}.`);
}

function describeEffect({ totals, licensors }: VoidPreview): string {
  const told = licensors.map(({ displayName }) => displayName).join(', ');
  return `This voids ${describeTotals(totals)}${told && `, and tells ${told}`}.`;
}
