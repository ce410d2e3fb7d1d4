import { errorCode } from '../error-code';

const AWAY = [
  'ER_SERVER_SHUTDOWN',
  'ER_QUERY_INTERRUPTED',
  'ER_CONNECTION_KILLED',
  'ER_SESSION_WAS_KILLED',
  'ER_CON_COUNT_ERROR',
  'ER_TOO_MANY_USER_CONNECTIONS',
  'ER_USER_LIMIT_REACHED',
  'ER_LOCK_WAIT_TIMEOUT',
  'ER_LOCK_DEADLOCK',
  // During a failover, the server that answers may be read-only.
  'ER_OPTION_PREVENTS_STATEMENT',
  'ER_READ_ONLY_MODE',
];

/** Whether the database was unreachable or too busy, as opposed to refusing the statement itself. */
export function isDatabaseAway(error: Error): boolean {
  // mysql2 marks whatever ended or prevented a connection as fatal. Knex's timeout is the wait for a free one.
  if (('fatal' in error && error.fatal === true) || error.name === 'KnexTimeoutError') return true;
  return AWAY.includes(errorCode(error)) || /^SQLITE_(BUSY|IOERR)/.test(errorCode(error));
}

const NO_ANSWER = /^(ECONN(REFUSED|RESET)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|PROTOCOL_CONNECTION_LOST)$/;

/** Whether a first connection found no server to talk to, as opposed to one that refused our password or TLS. */
export function isNotUpYet(error: unknown): boolean {
  const code = errorCode(error);
  return (
    NO_ANSWER.test(code) || AWAY.includes(code) || (code === '' && error instanceof Error && isDatabaseAway(error))
  );
}
