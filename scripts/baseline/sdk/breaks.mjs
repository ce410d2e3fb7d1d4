const isOptional = (member) => member.endsWith('?');
const nameOf = (member) => member.replace(/\?$/, '');
const find = (members, member) => members.find((other) => nameOf(other) === nameOf(member));

/** What would break a program written against `released`, a line for each. Both are as `readSurface` answers. */
export function findBreaks(released, present) {
  return Object.entries(released).flatMap(([entry, was]) => {
    const now = present[entry];
    if (!now) return [`${entry}: the entry point was removed`];

    const gone = (kind) => was[kind].filter((name) => !now[kind].includes(name));
    const changed = (kind, compare) =>
      Object.entries(was[kind]).flatMap(([name, members]) =>
        now[kind][name] ? compare(members, now[kind][name]).map((fault) => `${name}: ${fault}`) : `${name} was removed`,
      );
    const faults = [
      ...[...gone('values'), ...gone('types')].map((name) => `${name} was removed`),
      ...changed('calls', compareParameters),
      ...changed('inputs', compareInputs),
      ...changed('results', compareResults),
    ];
    return [...new Set(faults)].map((fault) => `${entry}: ${fault}`);
  });
}

/** Parameters are told apart by name, since two ids have the same type. So a renamed one counts as removed. */
function compareParameters(was, now) {
  const moved = was.filter((parameter, at) => find(now, parameter) && find(now, parameter) !== now[at]);
  return [...compareInputs(was, now), ...moved.map((parameter) => `${nameOf(parameter)} was moved`)];
}

function compareInputs(was, now) {
  const required = now.filter((member) => !isOptional(member) && !was.includes(member));
  return [...removed(was, now), ...required.map((member) => `${member} became required`)];
}

function compareResults(was, now) {
  const optional = was.filter((member) => now.includes(`${member}?`) && !now.includes(member));
  return [...removed(was, now), ...optional.map((member) => `${member} became optional`)];
}

const removed = (was, now) =>
  was.filter((member) => !find(now, member)).map((member) => `${nameOf(member)} was removed`);
