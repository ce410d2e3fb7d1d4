/** What a node of the bundled contract stands for, through any number of `$ref`s. */
export function resolveIn(contract, node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split('/').slice(1);
  return resolveIn(
    contract,
    keys.reduce((parent, key) => parent[key], contract),
  );
}
