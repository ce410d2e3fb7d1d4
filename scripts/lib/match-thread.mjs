// A matching thread's program, for a server that runs from its source.
import { register } from 'tsx/esm/api';

register();
export default (await import('../../server/src/platform/matching/thread.ts')).default;
