import type { ReactNode } from 'react';
import { FUELLED_SOURCES } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { NamedSeat } from '../../../kit/seats';
import { choiceOf } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import { tableText } from '../words/table';
import { BOARDS, type Board } from './boards';
import styles from './Tabs.module.css';

interface TabsProps {
  readonly owner: NamedSeat;
  readonly open: Board;
  readonly onOpen: (board: Board) => void;
}

/** Each tab bears the one figure that would otherwise take a look at its board. */
export function Tabs({ owner, open, onOpen }: TabsProps) {
  const { rules, view, propose } = useChoosing();
  const text = tableText.tabs;
  const ready = FUELLED_SOURCES.some(
    (source) => propose(choiceOf(rules, view, { kind: 'plants', source }))?.refusal === null,
  );
  const demands = view.cityRow.map((city) => effectiveDemand(view, city));
  const figures: Record<Board, ReactNode> = {
    cities: text.energy(energySoFar(view).total, demands.length > 0 ? Math.min(...demands) : 0),
    supply: tableText.weather(view.weather),
    plants: ready ? <mark>{text.ready}</mark> : text.built(view.players[owner.seat]!.plants.length),
  };
  return (
    <div className={styles.tabs} role="group" aria-label={text.label}>
      {BOARDS.map((board) => (
        <button
          key={board}
          type="button"
          className={styles.tab}
          data-part={`tab-${board}`}
          data-opens={board}
          aria-expanded={board === open}
          onClick={() => onOpen(board)}
        >
          <strong>{text.names[board]}</strong> {figures[board]}
        </button>
      ))}
    </div>
  );
}
