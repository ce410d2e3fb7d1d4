// Rewrites baseline/cli.json.
import { register } from 'tsx/esm/api';

register();
await import('./write-cli.ts');
