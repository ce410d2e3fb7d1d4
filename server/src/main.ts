import { reasonOf, secretHider, traceOf } from './platform/safe-errors';
import { program } from './program';

// Node's own report would print every field of the error, such as a statement with its values.
process.on('uncaughtException', (error) => {
  console.error(secretHider(process.env)(traceOf(error)));
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  const report = process.env.LICET_LOG_LEVEL === 'debug' ? traceOf(error) : reasonOf(error);
  console.error(secretHider(process.env)(report));
  process.exitCode = 1;
}
