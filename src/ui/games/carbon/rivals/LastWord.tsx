import { useStore } from 'zustand';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { settings } from '../../../../storage/settings';
import type { CountProps } from '../../../kit/game-screen';
import { portraitOf } from './portraits';
import styles from './Remark.module.css';
import { useLine } from './use-line';

function Said({
  style,
  name,
  won,
  line,
}: {
  style: string;
  name: string;
  won: boolean;
  line: number;
}) {
  const words = useLine(style, { occasion: won ? 'won' : 'lost', line });
  return (
    <>
      <img src={portraitOf(style)} alt={name} />
      {words && <span data-remark>{words}</span>}
    </>
  );
}

/** From the rival who did best. It keeps its room during the count, which it must not give away. */
export function LastWord({ seats, result, counting }: CountProps<CarbonTypes>) {
  const wanted = useStore(settings, ({ remarks }) => remarks);
  const { scores, winners, turns } = result;
  const rivals = seats
    .filter(({ style }) => style)
    .toSorted((a, b) => scores[b.seat]! - scores[a.seat]!);
  const winner = rivals.find(({ seat }) => winners.includes(seat));
  const speaker = winner ?? rivals[0];
  if (!wanted || !speaker) return null;
  return (
    <p className={styles.lastWord} style={counting ? { visibility: 'hidden' } : undefined}>
      <Said style={speaker.style!} name={speaker.name} won={speaker === winner} line={turns} />
    </p>
  );
}
