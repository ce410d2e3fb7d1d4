import type { TraceEvent } from '@licet/sdk/trace';
import { decodeText } from '../../../common/spreadsheets/decode';
import { connectAsProduct, explainRefusedKey } from '../connect-product';
import { CliError, exitCodes } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';
import { MB, readInput } from '../read-input';

const LIMIT = { maxBytes: 500 * MB, advice: 'Split it up.' };

export async function report(file: string | undefined, options: GlobalOptions): Promise<void> {
  const trace = await connectAsProduct(options);
  const receipt = await trace.report(readEvents(await readText(file))).catch(explainRefusedKey);
  const { accepted, duplicates, rejected } = receipt;
  if (rejected.length > 0) process.exitCode = exitCodes.failed;
  print(options, receipt, () =>
    [
      table(rejected, '', { id: ({ id }) => id, code: ({ code }) => code, problem: ({ message }) => message }),
      `${accepted} accepted, ${duplicates} already counted, ${rejected.length} rejected.`,
    ]
      .join('\n\n')
      .trimStart(),
  );
}

async function readText(file = '-'): Promise<string> {
  const bytes = await readInput(file, LIMIT);
  try {
    // PowerShell's > writes UTF-16.
    return decodeText(bytes);
  } catch {
    throw nothingSent('the input is not text. Use "licet trace import" for a workbook');
  }
}

/** Takes a list, a request's `{ "events": […] }`, or one of those or an event on each line. */
function readEvents(text: string): TraceEvent[] {
  return readDocuments(text)
    .flatMap((value) => (typeof value === 'object' && value !== null && 'events' in value ? value.events : value))
    .map((event, index) => {
      if (hasId(event)) return event;
      throw nothingSent(`event ${index + 1} has no "id": a text of 1 to 128 characters`);
    });
}

function readDocuments(text: string): unknown[] {
  const parse = (json: string): unknown => {
    try {
      return JSON.parse(json);
    } catch (error) {
      return error;
    }
  };
  const whole = parse(text);
  if (!(whole instanceof Error)) return [whole];
  return text.split('\n').flatMap((line, index) => {
    const value = line.trim() === '' ? [] : parse(line);
    if (!(value instanceof Error)) return [value];
    // If even the first line fails, it is likely one document, whose own error says more.
    const cause = index === 0 ? `the input is not JSON: ${whole.message}` : `line ${index + 1} is not JSON`;
    throw nothingSent(cause);
  });
}

/** The server checks the rest of each event, but without an id it could not say which one it rejects. */
function hasId(event: unknown): event is TraceEvent {
  const id = typeof event === 'object' && event !== null && 'id' in event ? event.id : undefined;
  return typeof id === 'string' && id !== '' && [...id].length <= 128;
}

function nothingSent(cause: string): CliError {
  return new CliError(`Nothing was sent, because ${cause}.`, 'usage');
}
