/** Enough for twelve digits up to an argument of 10. */
const TERMS = 24;

/**
 * From Lambert's continued fraction, x / (1 + x² / (3 + x² / (5 + ...))), since the built-in
 * function differs in its last bits between engines.
 */
export function tanh(x: number): number {
  let rest = 0;
  for (let term = TERMS; term > 0; term--) rest = (x * x) / (2 * term + 1 + rest);
  return x / (1 + rest);
}
