import { useEffect, useState } from 'react';
import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { PlayView } from '../../../../rules/power-play/view';
import { takeFocus } from '../../../kit/focus';
import type { TableProps } from '../../../kit/game-screen';
import { TableFrame } from '../../../kit/table/TableFrame';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { Ring } from '../board/Ring';
import { cardPicture } from '../cards/pictures';
import { sideOf } from '../cards/sides';
import { playCue } from '../cues';
import { flightsBetween } from '../flights/flights';
import { FlyingFace } from '../flights/FlyingFace';
import { Panel } from '../panel/Panel';
import { Reader } from '../reader/Reader';
import { Hand } from './Hand';
import { Players, Round } from './Players';
import styles from './Table.module.css';
import { usePlayState } from './use-play-table';

const ROOM = { landscape: { width: 50, height: 0 }, portrait: { width: 0, height: 50 } };
const FLIGHTS = { flightsBetween, Face: FlyingFace };

/** The controls that may come next in a decision. The first that is there is the one wanted. */
const NEXT = [
  '[data-part=confirm]',
  '[data-part=keep]',
  '[data-part=proceed]',
  '[data-part^=slot-][data-target=true][tabindex="0"]',
  '[data-target=true]:not([tabindex="-1"])',
  '[data-playable=true]',
  '[data-part=pass]',
  '[data-part=decline]',
];

/** What a decision is about. */
const AT_STAKE = [
  '[data-stance=challenges], [data-stance=arrives]',
  '[data-location] [aria-pressed=true]',
  '[data-part=hand] [aria-pressed=true]',
];

/** A key presses a control, and takes the focus there, so that Enter cannot press one left behind. */
const press =
  (selector: string, place = 0) =>
  () => {
    const control = document.querySelectorAll<HTMLElement>(selector)[place];
    takeFocus(control ?? null);
    control?.click();
  };

const KEYS = {
  ...Object.fromEntries(
    [...'123456789'].map((digit, place) => [digit, press('[data-part^=card-]', place)]),
  ),
  f: press('[data-part=rule]'),
  o: press('[data-part=orders]'),
  p: press('[data-part=pass], [data-part=decline]'),
};

/** Fetches the picture of every card in this game, so that none is blank when it is first held up. */
function usePictures({ players }: PlayView): void {
  const [sides] = useState(() => [null, ...players.map(({ faction }) => faction)]);

  useEffect(() => {
    for (const kind of Object.keys(DESIGNS) as CardKind[]) {
      if (sides.includes(sideOf(kind)))
        Object.assign(new Image(), { fetchPriority: 'low', src: cardPicture(kind) });
    }
  }, [sides]);
}

/** Drawn from one viewer's view and log alone. */
export function Table(props: TableProps<PlayTypes>) {
  const table = usePlayState(props);
  const { view, turn, draft } = table;
  usePictures(view);
  useShortcuts(KEYS);

  return (
    <div className={styles.safeArea}>
      <TableFrame
        table={table}
        className={styles.table}
        cue={playCue}
        flights={FLIGHTS}
        focus={
          turn && !turn.refusal ? { step: draft, targets: NEXT, reveal: AT_STAKE } : { targets: [] }
        }
        room={ROOM}
        dialog={<Reader />}
      >
        <Round />
        <div className={styles.board}>
          <Players />
          <Ring />
        </div>
        <div className={styles.own}>
          <Hand />
          <Panel />
        </div>
      </TableFrame>
    </div>
  );
}
