import { runStep, stepNames } from './generate/steps.mjs';
import { main, ScriptError } from './lib/processes.mjs';

await main(async (wanted) => {
  const unknown = wanted.find((name) => !stepNames.includes(name));
  if (unknown) throw new ScriptError(`There is no step "${unknown}". The steps are: ${stepNames.join(', ')}.`);

  for (const name of stepNames.filter((step) => wanted.length === 0 || wanted.includes(step))) {
    await runStep(name);
    console.log(`Generated ${name}`);
  }
});
