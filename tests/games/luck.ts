/** A bot shows its strength by a tally that luck alone would reach less often than this. */
export const RARELY = 0.01;

/** The chance of at least so many wins for a seat that is no better than the others. */
export function chanceByLuck(wins, games, seats = 2) {
  const share = 1 / seats;
  let exactly = (1 - share) ** games;
  let fewer = 0;
  for (let won = 0; won < wins; won++) {
    fewer += exactly;
    exactly *= ((games - won) / (won + 1)) * (share / (1 - share));
  }
  return 1 - fewer;
}
