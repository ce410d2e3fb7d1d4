import { readFileSync } from 'node:fs';
import picomatch from 'picomatch';
import { fromRoot } from './paths.mjs';

function linesOf(name) {
  return readFileSync(fromRoot(name), 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
}

/** The stages of our Dockerfile, each with its steps. It reads only as much of the format as that file uses. */
export function readStages() {
  const stages = [];
  for (const line of linesOf('Dockerfile')) {
    const [, instruction, flags, rest] = /^(\w+)\s+((?:--\S+\s+)*)(.*)$/.exec(line);
    const options = Object.fromEntries([...flags.matchAll(/--([\w-]+)=(\S+)/g)].map((match) => match.slice(1)));
    if (instruction === 'FROM') {
      const [image, , name = 'image'] = rest.split(/\s+/);
      stages.push({ name, image, steps: [] });
    } else {
      stages.at(-1).steps.push({ line, instruction, options, rest });
    }
  }
  return stages;
}

/** Tells whether .dockerignore lets a path of the checkout through. The last rule that matches it or a parent decides. */
export function readContextFilter() {
  const rules = linesOf('.dockerignore').map((line) => {
    const pattern = line.replace(/^!/, '');
    return { isIncluded: line.startsWith('!'), matches: picomatch([pattern, `${pattern}/**`], { dot: true }) };
  });
  return (file) => rules.findLast(({ matches }) => matches(file))?.isIncluded ?? true;
}
