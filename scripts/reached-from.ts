/** The starts, and all that any number of steps lead to from them. */
export function reachedFrom(
  starts: readonly string[],
  stepsFrom: (node: string) => readonly string[],
): Set<string> {
  const reached = new Set(starts);
  for (const node of reached) for (const next of stepsFrom(node)) reached.add(next);
  return reached;
}
