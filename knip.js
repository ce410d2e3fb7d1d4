const shipped = '{server/src,cli/src,sdk/src,sdk/generated,reference-ui/src,common,migrations}';

// A `!` marks what ships. `knip --production` follows only those, and so finds code that nothing but a test uses.
export default ({ production }) => ({
  entry: [
    'server/src/main.ts!',
    'server/src/platform/matching/thread.ts!',
    'cli/src/main.ts!',
    'reference-ui/src/app/main.tsx!',
    'sdk/src/{index,react,trace}.ts!',
    // Run by hand, or as a process or thread of their own.
    'scripts/*.mjs',
    'scripts/baseline/*.mjs',
    'scripts/generate/{contract,sdk,registry}.mjs',
    'scripts/lib/match-thread.mjs',
    'scripts/test/check-part.mjs',
    'sdk/build.mjs',
    'sdk/examples/{quick-start,main-job,license-mirror}.ts',
    'server/bench/{main,match/train-projection,uploads/sdk-transfer}.ts',
    // Named by the reference's page.
    'scripts/reference/reference.{js,css}',
  ],
  project: [
    `${shipped}/**/*.{ts,tsx,css}!`,
    '{scripts,test,sdk/examples,server/bench,reference-ui/e2e,{server,cli,sdk}/test}/**/*.{ts,js,mjs,css}',
  ],
  vite: 'reference-ui/vite.config.ts',
  playwright: 'reference-ui/playwright.config.ts',
  // A module may export a part that it uses itself, so that a test can reach it.
  ignoreExportsUsedInFile: Boolean(production),
  // What these export is the generators' choice.
  ignoreIssues: {
    'sdk/generated/{operations,models}.ts': ['exports', 'types'],
    'server/src/generated/api.ts': ['types'],
  },
  ignoreDependencies: [
    // Files are read from these by path: in platform/pdf/families.ts, for the local chain, and by the build.
    /^@fontsource(-variable)?\/noto-/,
    '@foundry-rs/anvil',
    'swagger-ui-dist',
    // knex loads it by name.
    ...(production ? ['better-sqlite3'] : []),
    // Programs that the scripts and tests start by path.
    '@arethetypeswrong/cli',
    '@openapitools/openapi-generator-cli',
    '@redocly/cli',
    'dependency-cruiser',
    'publint',
  ],
});
