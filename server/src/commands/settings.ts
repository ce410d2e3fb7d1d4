import { type Config, readConfig } from '../config';

export function readSettings(demo: boolean = false): Config {
  const config = readConfig(process.env, demo);
  for (const warning of config.warnings) console.error(`Warning: ${warning}`);
  return config;
}
