/** Every selection of these items, each in their order. The first is empty. */
export function subsetsOf<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>(
    (subsets, item) => subsets.concat(subsets.map((subset) => subset.concat([item]))),
    [[]],
  );
}
