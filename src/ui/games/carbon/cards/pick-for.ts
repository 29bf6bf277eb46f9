/** Always the same choice for one name, and different ones for names that are numbered in a row. */
export function pickFor<T>(name: string, choices: readonly T[]): T {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return choices[sum % choices.length]!;
}
