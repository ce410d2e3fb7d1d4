import { inject } from 'vitest';

// Set in each worker, because a variable set by the global setup would reach the SQLite project too.
process.env.TEST_MYSQL_URL = inject('mysqlUrl');
