import { Option, type Command } from 'commander';
import { examples, exclusivityOption, oneOf, percent, positiveInteger, repeatable, someOf } from '../options';

const CLEARABLE = [
  'description',
  'external-id',
  'tags',
  'property',
  'parent',
  'platforms',
  'territories',
  'credit',
  'terms-of-service',
];

export function addUpdateCommand(assets: Command): void {
  assets
    .command('update')
    .description('change an asset or its terms; what you leave out stays, and licenses keep what they accepted')
    .argument('<assetId>')
    .option('--title <text>', 'its title')
    .option('--description <text>', 'its description')
    .option('--external-id <id>', 'your own id for it, unique in your account')
    .option('--tag <tag>', 'its tags, in place of all that it has; repeatable', repeatable)
    .option('--add-tag <tag>', 'one more tag; repeatable', repeatable)
    .option('--remove-tag <tag>', 'one tag less; repeatable', repeatable)
    .option('--property <name>', 'its franchise or collection, which is made if it is new')
    .option('--parent <assetId>', 'the asset that it derives from')
    .addOption(oneOf('--visibility <visibility>', 'whether the marketplace shows it', ['Private', 'Public']))
    .option('--watermark', 'draw a watermark on its previews')
    .option('--no-watermark', 'draw none')
    .option('--preset <name>', 'give it the terms of this preset, but for those that other options set')
    .option('--use-case <name>', 'the uses to allow; repeatable', repeatable)
    .option('--share <percent>', 'your share of revenue', percent)
    .addOption(exclusivityOption())
    .option('--platform <name>', 'the platforms to allow; repeatable', repeatable)
    .option('--territory <code>', 'the ISO 3166 countries to allow; repeatable', repeatable)
    .addOption(
      new Option('--except-territory <code>', 'allow all countries but these; repeatable')
        .argParser(repeatable)
        .conflicts('territory'),
    )
    .option('--credit <text>', 'the credit that a licensee must give')
    .option('--evaluation-approval', 'approve each request before its files can be downloaded')
    .option('--no-evaluation-approval', 'let anyone who accepts the terms evaluate it')
    .option('--terms-of-service <name>', 'the name or id of your terms of service')
    .option('--terms <file>', 'a JSON file with any fields of the terms')
    .addOption(someOf('--clear <field>', 'empty this field', CLEARABLE))
    .option('--revision <number>', 'fail if it has changed since this revision', positiveInteger)
    .addHelpText(
      'after',
      examples(
        'licet assets update $ASSET --title "Harbour at Dusk" --add-tag sea',
        'licet assets update $ASSET --share 17.5 --territory JP --clear credit',
      ),
    )
    .action(async (id: string, _options, command: Command) =>
      (await import('../actions/asset-update')).update(id, command.optsWithGlobals()),
    );
}
