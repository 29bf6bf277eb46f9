/** The same names in the same order, with a number after each repeat: "Ours", "Ours (2)". */
export function tellApart(names: readonly string[]): string[] {
  const given = new Set(names);
  const shown = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let copy = 2; shown.has(label) || (label !== name && given.has(label)); copy++) {
      label = `${name} (${copy})`;
    }
    shown.add(label);
    return label;
  });
}
