import type { CityId } from '../../../../rules/power-grid/map';
import type { GridTypes } from '../../../../rules/power-grid/types';
import { focusFirst } from '../../../kit/focus';
import type { TableProps } from '../../../kit/game-screen';
import { TableFrame, useBoard } from '../../../kit/table/TableFrame';
import { Tabs } from '../../../kit/table/Tabs';
import type { FocusPlan } from '../../../kit/table/use-table-focus';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { Companies } from '../boards/Companies';
import { FuelMarket } from '../boards/FuelMarket';
import { Mat } from '../boards/Mat';
import { PlantMarket } from '../boards/PlantMarket';
import { gridCue } from '../cues';
import { lastPowered } from '../log';
import { MapView } from '../map/MapView';
import { Panel } from '../panel/Panel';
import { withCityToggled } from '../plan/network';
import type { Plan } from '../plan/plan';
import { gridText } from '../words/table';
import { Progress } from './Progress';
import { stageOf } from './stage';
import styles from './Table.module.css';
import { useGridState, useGridTable, type GridTable } from './use-grid-table';

const ROOM = { landscape: { width: 62, height: 37 }, portrait: { width: 46, height: 58 } };

const TABS = (['plants', 'fuel', 'map', 'companies'] as const).map((board, index) => ({
  board,
  name: gridText.tabs[board],
  shortcut: `${index + 1}`,
}));

const BOARD_NEEDED = { auction: 'plants', buying: 'fuel', building: 'map', firing: 'companies' };

const CONFIRM = ['[data-part=confirm]', '[data-part=decision] button'];

/** Where a decision begins, if not at its button. */
const STARTS: Partial<Record<Plan['kind'], string>> = {
  bid: '[data-part=on-sale] [aria-disabled=false]',
  scrap: '[data-part=mat] [aria-disabled=false]',
  buy: '[data-part=enough]',
  // A city with the focus is singled out on the map, which would only puzzle a finger or a mouse.
  build: ":has(:focus-visible) > [data-board=map] button[tabindex='0']",
};

function focusOf({ draft }: GridTable): FocusPlan {
  if (!draft) return { targets: [] };
  const picked = 'plant' in draft ? draft.plant : null;
  const start = picked === null ? STARTS[draft.kind] : undefined;
  return { step: picked, targets: start ? [start, ...CONFIRM] : CONFIRM };
}

function Land() {
  const { view, log, seats, turn, refuseBoard } = useGridTable();
  const planned = turn?.plan.kind === 'build' ? turn.plan.cities : null;

  function choose(city: CityId) {
    if (turn?.plan.kind === 'build') turn.propose(withCityToggled(turn.view, turn.plan, city));
    else refuseBoard();
  }

  return (
    <div className={styles.map} {...useBoard('map')} data-pans>
      <MapView
        view={view}
        seats={seats}
        builder={planned && view.viewer}
        planned={planned ?? []}
        powered={lastPowered(log, seats)}
        onChoose={choose}
      />
    </div>
  );
}

/** Drawn from one viewer's view and log alone. */
export function Table(props: TableProps<GridTypes>) {
  const table = useGridState(props);
  const stage = stageOf(table.view.phase);
  useShortcuts({ b: () => focusFirst(document, ['[data-advised=true]', ...CONFIRM]) });

  return (
    <TableFrame
      table={table}
      className={styles.table}
      cue={gridCue}
      focus={focusOf(table)}
      room={ROOM}
      boards={{ needed: stage && BOARD_NEEDED[stage], usual: 'map' }}
      scrolls
      data-stage={stage}
    >
      <Progress />
      <Tabs tabs={TABS} />
      <Companies />
      <Land />
      <FuelMarket />
      <PlantMarket />
      <div className={styles.own}>
        <Mat />
        <Panel />
      </div>
    </TableFrame>
  );
}
