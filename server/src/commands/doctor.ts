import { examine } from '../doctor/examine';
import type { Check } from '../doctor/finding';

export async function doctor(asJson: boolean): Promise<void> {
  const checks = await examine(process.env);
  const ok = checks.every(({ status }) => status !== 'fault');
  const report = asJson ? JSON.stringify({ ok, checks }, null, 2) : describe(checks);
  // A part that never answered still holds its connection open.
  process.stdout.write(`${report}\n`, () => process.exit(ok ? 0 : 1));
}

function describe(checks: Check[]): string {
  const lines = checks.flatMap(({ part, status, finding, remedy }) => {
    const start = `${(status === 'fault' ? 'FAULT' : status).padEnd(9)}${part.padEnd(13)}`;
    return [start + finding, ...(remedy ? [`${' '.repeat(start.length)}→ ${remedy}`] : [])];
  });
  const count = (status: Check['status']): string => {
    const { length } = checks.filter((check) => check.status === status);
    return `${length} ${status}${length === 1 ? '' : 's'}`;
  };
  return [...lines, '', `${count('fault')}, ${count('warning')}`].join('\n');
}
