import { distance } from 'fastest-levenshtein';

const PREFIX = 'LICET_';
const MOST_TYPOS = 2;
/** Any shorter name is two typos away from many that have nothing to do with it. */
const SHORTEST_COMPARED = 8;

/** The CLI, the guides' examples and the install script read these, and may share a shell with the server. */
const OF_CLIENTS =
  /^LICET_(URL|TOKEN|PROFILE|CONFIG_DIR|LOGIN_CODE|RPC_URL|EMAIL|PASSWORD|CLIENT_(ID|SECRET)|PROJECT_ID|WEBHOOK_SECRET|SKIP_PREPARE)$/;
/** Kubernetes sets these for each service, and `…_PORT` to a URL. */
const OF_SERVICES = /_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)/;

/**
 * A misspelt setting would leave its default in force. One of ours is a fault when it is plain what was meant. Any other
 * variable may be another program's or another release's, and only earns a warning.
 */
export function findStrayNames(
  given: Record<string, string | undefined>,
  settings: readonly string[],
): { faults: string[]; warnings: string[] } {
  const [faults, warnings]: [string[], string[]] = [[], []];
  const unset = settings.filter((setting) => !(setting in given));
  for (const [name, value = ''] of Object.entries(given)) {
    if (settings.includes(name) || OF_CLIENTS.test(name) || OF_SERVICES.test(name)) continue;
    if (name.endsWith('_PORT') && value.startsWith('tcp://')) continue;

    const isOurs = name.toUpperCase().startsWith(PREFIX);
    const meant = unset.find((setting) => resembles(name.toUpperCase(), setting));
    if (meant) (isOurs ? faults : warnings).push(`${name} is not a setting. Did you mean ${meant}?`);
    else if (isOurs) warnings.push(`${name} is not a setting, and has no effect.`);
  }
  return { faults, warnings };
}

function resembles(name: string, setting: string): boolean {
  return name === PREFIX + setting || (setting.length >= SHORTEST_COMPARED && distance(name, setting) <= MOST_TYPOS);
}
