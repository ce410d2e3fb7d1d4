// Rewrites baseline/data/<this release> and baseline/migrations.json.
import { register } from 'tsx/esm/api';

register();
const { writeData } = await import('../../server/test/baseline/write-data.ts');
await writeData();
