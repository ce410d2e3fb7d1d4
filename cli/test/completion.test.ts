import { expect, it } from 'vitest';
import { complete } from '../src/complete';
import { createProgram } from '../src/program';
import { describeCommands } from './command-tree';
import { folderWith, runBash } from './support';

const offered = (line: string) => complete(createProgram(), line.split(' ')).map(({ word }) => word);

it('offers every command and flag', () => {
  for (const { name, command } of describeCommands().slice(1)) {
    expect(offered(name)).toContain(command.name());
    expect(offered(`${name} --`)).toEqual(
      expect.arrayContaining(['--json', ...command.options.map(({ long }) => long)]),
    );
  }
  expect(offered('')).not.toContain('__complete');
});

it.each([
  ['--profile assets lic', ['licenses']],
  ['licenses review ID --phase d', ['Development']],
  ['licenses list --role=Licenso', ['--role=Licensor']],
  ['completion ', ['bash', 'zsh', 'fish']],
  ['licenses contracts upload ID ', []],
  ['nonsense ', []],
])('completes "%s"', (line, expected) => expect(offered(line)).toEqual(expected));

it('completes in bash', async () => {
  const script = `
    eval "$(licet completion bash)"
    tab() { COMP_WORDS=(licet "$@"); COMP_CWORD=$#; _licet; echo "\${COMPREPLY[*]}"; }
    complete -p licet
    tab licenses contracts ''
    tab licenses revoke --re
    tab keys create --environment =`;
  expect((await runBash(script, await folderWith())).stdout.split('\n')).toEqual([
    'complete -o default -F _licet licet',
    'upload list download withdraw help',
    '--reason',
    'Build Launch',
    '',
  ]);
});
