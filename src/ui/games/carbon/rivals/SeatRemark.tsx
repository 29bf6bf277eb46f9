import { useEffect, useState } from 'react';
import { newEvents } from '../../../../match/client';
import type { Seat } from '../../../../rules/core/contract';
import { oddsOf } from '../../../stacking/block-risk';
import { useCarbonTable } from '../table/use-carbon-table';
import styles from './Remark.module.css';
import { remarkOn, type Remark } from './remarks';
import { useLine } from './use-line';

const SHOWN_MILLISECONDS = 4500;

/** The latest remark at the table. Every rival's seat comes to the same one. */
function useLatestRemark(seat: Seat) {
  const { client, seats, view } = useCarbonTable();
  const [latest, setLatest] = useState<Remark | null>(
    view.round === 1 ? { speaker: seat, occasion: 'hello', line: view.first, turn: 0 } : null,
  );

  useEffect(() => {
    const said: Remark[] = [];
    return client.store.subscribe((now, earlier) => {
      const riskRun = (stacker: Seat) =>
        oddsOf(now.towerSettings!, earlier.tower, { hand: earlier.hands[stacker]! }).now;
      const { cities } = now.view.cardList;
      for (const event of newEvents(now, earlier)) {
        const log = now.log.slice(0, now.log.lastIndexOf(event) + 1);
        const remark = remarkOn({ seats, cities, log, riskRun }, said);
        if (remark) said.push(remark);
        // Whatever was said of a tower that stood is out of date.
        if (remark || event.type === 'tower-collapsed') setLatest(remark);
      }
    });
  }, [client, seats]);

  return [latest?.speaker === seat ? latest : null, setLatest] as const;
}

/** It lies within the rival's own card. Screen readers are left to the log. */
export default function SeatRemark({ seat, style }: { seat: Seat; style: string }) {
  const { stacking, paused } = useCarbonTable();
  const [remark, setRemark] = useLatestRemark(seat);
  const line = useLine(style, remark);
  // The seats are out of sight while a person stacks, so the remark waits.
  const shown = line !== undefined && !stacking && !paused;

  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => setRemark(null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown, remark, setRemark]);

  return (
    shown && (
      <span className={styles.atSeat} data-remark aria-hidden>
        {line}
      </span>
    )
  );
}
