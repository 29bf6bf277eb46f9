import { BOT_LEVELS } from '../../../games/bot';
import type { SoloResult } from '../../../storage/results';

interface Tally
  extends Pick<SoloResult, 'opponents' | 'quick'>, Record<SoloResult['outcome'], number> {
  readonly key: string;
  /** `null` for the games that had a twist, whatever their tower. */
  readonly preset: SoloResult['preset'] | null;
  best: number;
  /** Of the games that were won. */
  wonWithHelp: number;
}

const strength = ({ opponents }: Tally) => BOT_LEVELS.indexOf(opponents[0]!);

/** One game's results, added up for each line-up of bots, preset and length. The strongest come first. */
export function tally(results: readonly SoloResult[]): Tally[] {
  const rows = new Map<string, Tally>();
  for (const { opponents, outcome, score, helped, quick, ...table } of results) {
    const preset = table.twist === undefined ? table.preset : null;
    const key = JSON.stringify([opponents, preset?.builtIn, preset?.name, quick]);
    const row = rows.get(key) ?? {
      key,
      opponents,
      preset,
      ...(quick && { quick }),
      won: 0,
      wonWithHelp: 0,
      shared: 0,
      lost: 0,
      best: score,
    };
    row[outcome]++;
    if (helped && outcome === 'won') row.wonWithHelp++;
    row.best = Math.max(row.best, score);
    rows.set(key, row);
  }
  return [...rows.values()].toSorted(
    (a, b) => strength(b) - strength(a) || a.key.localeCompare(b.key),
  );
}
