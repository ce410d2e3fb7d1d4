import { Option, type Command } from 'commander';
import { examples, FORCE, LIMIT } from '../options';

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description("show, export or check a license's audit trail, or your account's")
    .argument('[licenseId]', "your account's trail by default")
    .option(...LIMIT)
    .addOption(new Option('--csv <file>', 'save all of it as CSV').conflicts(['limit', 'verify']))
    .option(...FORCE)
    .addOption(new Option('--verify', 'check it, and fail unless it is intact').conflicts('limit'))
    .addOption(new Option('--known-hash <hash>', 'check that it still holds this hash').implies({ verify: true }))
    .addHelpText('after', examples('licet audit $LICENSE --verify', 'licet audit --csv audit.csv'))
    .action(async (id: string | undefined, _options, command: Command) =>
      (await import('../actions/audit')).audit(id, command.optsWithGlobals()),
    );
}
