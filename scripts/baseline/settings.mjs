// Rewrites baseline/settings.json.
import { register } from 'tsx/esm/api';

register();
const { writeSettings } = await import('../../server/test/baseline/write-settings.ts');
await writeSettings();
