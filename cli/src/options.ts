import { InvalidArgumentError, Option } from 'commander';

export interface GlobalOptions {
  url?: string;
  profile: string;
  json?: boolean;
}

// A flag means the same on every command that has it.
export const LIMIT = ['--limit <count>', 'stop after this many', positiveInteger] as const;
export const YES = ['-y, --yes', 'do not ask'] as const;
export const OUTPUT = ['-o, --output <file>', 'where to save it'] as const;
export const FORCE = ['--force', 'replace a file that exists'] as const;
export const COMMENT = ['--comment <text>', 'shown to the other party'] as const;
export const ACCEPT_TERMS = ['--accept-terms', 'agree to the terms; without it, they are only shown'] as const;

export const PHASES = ['Prototype', 'Contract', 'Development', 'Production'];

export const roleOption = (): Option =>
  oneOf('--role <role>', 'only those where you are this party', ['Licensor', 'Licensee']);

export const exclusivityOption = (): Option =>
  oneOf('--exclusivity <kind>', 'whether it shuts others out', ['Exclusive', 'Non-exclusive']);

/** An option that takes one of these values, typed in any case. */
export function oneOf(flags: string, description: string, values: string[]): Option {
  return new Option(flags, description).choices(values).argParser((text) => choose(text, values));
}

/** As `oneOf`, for an option that may be repeated. */
export function someOf(flags: string, description: string, values: string[]): Option {
  return new Option(flags, `${description}; repeatable`)
    .choices(values)
    .argParser((text, earlier?: string[]) => repeatable(choose(text, values), earlier));
}

function choose(text: string, values: string[]): string {
  const value = values.find((each) => each.toLowerCase() === text.toLowerCase());
  if (value === undefined) throw new InvalidArgumentError(`Choose from: ${values.join(', ')}.`);
  return value;
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

export function percent(text: string): number {
  if (!/^\d{1,3}(\.\d{1,2})?%?$/.test(text)) throw new InvalidArgumentError('Give a percentage, such as 17.5.');
  return Number.parseFloat(text);
}

/** The server checks the calendar. It would name its own field, though, and not the flag. */
function writtenLike(example: string, form: RegExp): (text: string) => string {
  return (text) => {
    if (form.test(text)) return text;
    throw new InvalidArgumentError(`Write it like ${example}.`);
  };
}

export const calendarMonth = writtenLike('2027-03', /^\d{4}-\d\d$/);
export const calendarDay = writtenLike('2027-03-01', /^\d{4}-\d\d-\d\d$/);
export const dayOrTime = writtenLike('2027-03-01 or 2027-03-01T09:30:00Z', /^\d{4}-\d\d-\d\d/);

export function hex(digits: number): (text: string) => string {
  return (text) => {
    if (new RegExp(`^0x[0-9a-f]{${digits}}$`, 'i').test(text)) return text.toLowerCase();
    throw new InvalidArgumentError(`Give 0x and ${digits} hexadecimal digits.`);
  };
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
