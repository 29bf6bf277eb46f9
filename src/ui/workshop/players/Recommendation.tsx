import { Play } from 'lucide-react';
import { useMemo } from 'react';
import { expectedHeight } from '../../../lab/advice';
import { DIALLED } from '../../../lab/dial';
import { towerOf, type TunedTable } from '../../../lab/games/tune-table';
import { BLOCKS_IN_BOX } from '../../../physics/units';
import { BOXES } from '../../games/boxes';
import { Button } from '../../kit/Button';
import { titleOf } from '../../kit/preset-names';
import { SeatBadge } from '../../kit/SeatBadge';
import type { NamedSeat } from '../../kit/seats';
import { difficultyText } from '../../kit/words/difficulty';
import sheets from '../sheets.module.css';
import { play } from './onward';
import styles from './players.module.css';
import { towerChanges } from './tuning';
import type { Table } from './use-table';
import { playersText } from './words/players';

const text = playersText.advice;

/** In block widths, from the table up and over again. */
const WOBBLE = [0, 0.08, -0.05, 0.12, 0.02, -0.1, 0.05];
const BLOCK_HEIGHT = 0.42;

function DrawnTower({ blocks }: { readonly blocks: number }) {
  const top = BLOCK_HEIGHT * Math.max(blocks, 15);
  return (
    <svg className={styles.tower} viewBox={`-1 ${-top} 2 ${top + 0.2}`} aria-hidden>
      <rect className={styles.ground} x={-1} width={2} height={0.2} rx={0.1} />
      {Array.from({ length: blocks }, (_, block) => (
        <rect
          key={block}
          x={WOBBLE[block % WOBBLE.length]! - 0.5}
          y={-BLOCK_HEIGHT * (block + 1)}
          width={1}
          height={BLOCK_HEIGHT - 0.04}
          rx={0.05}
        />
      ))}
    </svg>
  );
}

export interface AdviceProps {
  readonly table: Table;
  readonly named: readonly NamedSeat[];
  /** It takes the place of the first recommendation. */
  readonly tuned: TunedTable | null;
}

/** What a tuning has done to the preset, if anything. */
function describeTuning({ table: { recommended }, tuned }: AdviceProps): string {
  const changes = tuned ? towerChanges(recommended, tuned) : {};
  const changed = DIALLED.find((key) => key in changes);
  if (!changed) return '';
  const isHarder = changes[changed]! > towerOf(recommended.table)[changed];
  return text[isHarder ? 'harder' : 'gentler'](titleOf(recommended.table.preset));
}

export function Recommendation(props: AdviceProps) {
  const { table, named, tuned } = props;
  const sitting = tuned ?? table.recommended;
  const blocks = useMemo(
    () =>
      Math.min(BLOCKS_IN_BOX, Math.round(expectedHeight(towerOf(sitting.table), sitting.hands))),
    [sitting],
  );
  const people = named.filter(({ seat }) => sitting.hands[seat]!.isPerson);
  const helpOf = (seat: number) => [sitting.hands[seat]!.help, table.choices[seat]!.help.handicap];
  const changesHelp = people.some(({ seat }) => new Set(helpOf(seat)).size > 1);

  return (
    <section className={styles.advice}>
      <DrawnTower blocks={blocks} />
      <div className={sheets.group} aria-live="polite">
        <hgroup>
          <p>{text.title}</p>
          <h2>
            <bdi>{titleOf(sitting.table.preset)}</bdi>
          </h2>
        </hgroup>
        <p>
          {describeTuning(props)} {text.height(blocks)}
        </p>
        <ul className={styles.help}>
          {people.map(({ seat, name }) => {
            const [help, usual] = helpOf(seat).map((level) => difficultyText.handicaps[level]);
            return (
              <li key={seat}>
                <SeatBadge seat={seat} /> <strong>{name}</strong> {help}{' '}
                {help !== usual && <small>{text.until(usual!)}</small>}
              </li>
            );
          })}
        </ul>
      </div>
      <div className={styles.play}>
        <Button tone="primary" icon={Play} onClick={() => play(table, sitting)}>
          {text.play(BOXES[table.game].title)}
        </Button>
        {changesHelp && <small>{text.remembered}</small>}
      </div>
    </section>
  );
}
