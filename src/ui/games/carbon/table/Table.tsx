import { deciderOf } from '../../../../rules/carbon/decider';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { TableProps } from '../../../kit/game-screen';
import { TableFrame } from '../../../kit/table/TableFrame';
import type { FocusPlan } from '../../../kit/table/use-table-focus';
import { keyOf, type Choice } from '../choice/choice';
import { carbonCue } from '../cues';
import { flightsBetween } from '../flights/flights';
import { FlyingFace } from '../flights/FlyingFace';
import { ChoicePanel } from '../panel/ChoicePanel';
import { Reader } from '../reader/Reader';
import { boardNeeded, BoardTabs } from './BoardTabs';
import { Hand } from './Hand';
import { Mat } from './Mat';
import { PromptBar } from './PromptBar';
import { CityRow, Supply } from './Rows';
import { Seats } from './Seats';
import styles from './Table.module.css';
import { Tower } from './Tower';
import { useCarbonState } from './use-carbon-table';

const FLIGHTS = { flightsBetween, Face: FlyingFace };

/** The keyboard goes to the panel with each new subject. */
function focusOn(choice: Choice | null): FocusPlan {
  if (!choice) return { targets: [] };
  return {
    step: keyOf(choice),
    targets: ['[data-part=confirm]', '[data-choice]'],
    reveal: ['[data-part=hand] [aria-pressed=true]', '[data-part=confirm]'],
  };
}

/** The table of both tower games, drawn from one viewer's view and log alone. */
export function Table(props: TableProps<CarbonTypes>) {
  const table = useCarbonState(props);
  const { state, view, seats, stacking, choice, reading, read } = table;
  const owner = seats[state.viewer ?? deciderOf(view)]!;

  return (
    <TableFrame
      table={table}
      className={styles.table}
      cue={carbonCue}
      flights={FLIGHTS}
      focus={focusOn(choice)}
      boards={{ needed: boardNeeded(table), usual: 'supply' }}
      dialog={reading && <Reader reading={reading} onClose={() => read(null)} />}
      data-stacking={stacking}
      data-shared={state.remote && state.viewer === null}
      data-covered={state.towerAction !== null || (choice !== null && choice.kind !== 'claim')}
    >
      <PromptBar />
      <div className={styles.boards} inert={stacking}>
        <BoardTabs owner={owner} />
        <Supply />
        <div className={styles.own}>
          <Mat owner={owner} />
          <Hand owner={owner} />
        </div>
        {choice && <ChoicePanel choice={choice} />}
        <CityRow />
        <Seats />
      </div>
      <Tower />
    </TableFrame>
  );
}
