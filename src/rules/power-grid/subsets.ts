/** Every selection of these items, each in their order. The first is empty. */
export function subsetsOf<T>(items: readonly T[]): T[][] {
  const subsets: T[][] = [[]];
  for (const item of items) {
    const without = subsets.length;
    for (let index = 0; index < without; index++) subsets.push([...subsets[index]!, item]);
  }
  return subsets;
}
