import type { Daily } from '../../../solo/daily';
import type { SoloResult, TowerResult } from '../../../storage/results';
import { BOXES } from '../../games/boxes';
import { shellText } from '../../kit/words/shell';
import { soloText } from '../words/solo';
import { dailyText as text } from './words/daily';

/** A twist of a later release, in a backup or a save, has no words here. */
export function twistWords(id: string | undefined) {
  return Object.entries(text.twists).find(([known]) => known === id)?.[1];
}

/** The blocks that stood, the one that fell, and those that were never tried. */
function blocksInARow({ stacked, of }: TowerResult): string {
  return ('■'.repeat(stacked) + '×').padEnd(of, '□').slice(0, of);
}

/** A result to pass on. It names no card, city or move, so it spoils nothing of the day. */
export function shareText(daily: Daily, result: SoloResult | TowerResult, par?: number): string {
  const played =
    'stacked' in result
      ? [blocksInARow(result)]
      : [BOXES[result.game].title, twistWords(result.twist)?.name];
  const lines = [
    [shellText.product, soloText.daily.titles[daily.kind], daily.day],
    played,
    [soloText.daily.result(result), par !== undefined && text.par(par), result.late && text.late],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(' · ')).join('\n');
}
