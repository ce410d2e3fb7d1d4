import { destination, type DestinationStream, type LoggerOptions } from 'pino';
import { SECOND } from './clock';
import { missingPart, type Part } from './outages';

const OUTAGE_LINE_EVERY_MS = 30 * SECOND;

/**
 * Writes each line at once: handing it to the thread pool costs more, and a crash would lose the last ones. A line that
 * cannot be written, as on a full disk, is dropped. Left alone, pino would throw, and keep every line in memory.
 */
export function logOutput(fd: number): DestinationStream {
  const open = (): DestinationStream => destination({ dest: fd, sync: true }).on('error', () => (output = open()));
  let output = open();
  return { write: (line) => output.write(line) };
}

/** In an outage every request and poll fails alike, so one line for each part stands for those of half a minute. */
export function withoutRepeatedOutages(): LoggerOptions['hooks'] {
  const lastLines = new Map<Part, { at: number; leftOut: number }>();
  return {
    logMethod(line, write): void {
      const [first, message] = line;
      const fields = typeof first === 'object' && first !== null && 'err' in first ? first : undefined;
      const outage = missingPart(fields?.err);
      const last = outage && lastLines.get(outage);
      if (!outage) {
        write.apply(this, line);
      } else if (last && performance.now() - last.at < OUTAGE_LINE_EVERY_MS) {
        last.leftOut++;
      } else {
        lastLines.set(outage, { at: performance.now(), leftOut: 0 });
        write.call(this, { ...fields, outage, leftOut: last?.leftOut ?? 0 }, message);
      }
    },
  };
}
