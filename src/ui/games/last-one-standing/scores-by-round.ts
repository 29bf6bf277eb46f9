import type { StandingEvent } from '../../../rules/last-one-standing/types';

/** Against each other, the lives left. Otherwise the height of the tower, which all seats share. */
export function scoresByRound(log: readonly StandingEvent[]): (readonly number[])[] {
  const rounds: (readonly number[])[] = [];
  let [lives, height, round, versus]: [readonly number[], number, number, boolean] = [
    [],
    0,
    0,
    false,
  ];
  for (const event of log) {
    if (event.type === 'began') versus = event.form === 'versus';
    if (event.type === 'turn-started') ({ round } = event);
    if ('lives' in event) ({ lives } = event);
    if ('height' in event && event.type !== 'fell') ({ height } = event);
    rounds[round] = versus ? lives : Array<number>(lives.length).fill(height);
  }
  return rounds;
}
