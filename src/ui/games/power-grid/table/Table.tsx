import { useStore } from 'zustand';
import type { CityId } from '../../../../rules/power-grid/map';
import type { GridTypes } from '../../../../rules/power-grid/types';
import { followArrow } from '../../../kit/arrow-keys';
import type { TableProps } from '../../../kit/game-screen';
import { followFocus } from '../../../kit/in-sight';
import { useEventSounds } from '../../../kit/sound/use-event-sounds';
import { Companies } from '../boards/Companies';
import { FuelMarket } from '../boards/FuelMarket';
import { PlantMarket } from '../boards/PlantMarket';
import { gridCue } from '../cues';
import { Mat } from '../desk/Mat';
import { Panel } from '../desk/Panel';
import { lastPowered } from '../log';
import { MapView } from '../map/MapView';
import { withCityToggled } from '../plan/network';
import { PlanningContext, usePlanning, usePlans } from '../plan/use-planning';
import { Progress } from './Progress';
import { stageOf } from './stage';
import styles from './Table.module.css';
import { Tabs, useOpenBoard } from './Tabs';
import { useFocusOnTurn } from './use-focus-on-turn';

function Land({ powered }: { readonly powered: readonly number[] }) {
  const { view, seats, turn, refuse } = usePlanning();
  const planned = turn?.plan.kind === 'build' ? turn.plan.cities : null;

  function choose(city: CityId) {
    if (turn?.plan.kind === 'build') turn.propose(withCityToggled(turn.view, turn.plan, city));
    else refuse({ reason: turn ? 'not-now' : 'not-your-decision' });
  }

  return (
    <div className={styles.map} data-board="map" data-pans>
      <MapView
        view={view}
        seats={seats}
        builder={planned && view.viewer}
        planned={planned ?? []}
        powered={powered}
        onChoose={choose}
      />
    </div>
  );
}

/** Drawn from one viewer's view and log alone. */
export function Table(props: TableProps<GridTypes>) {
  const { client } = props;
  const planning = usePlans(props);
  const log = useStore(client.store, (state) => state.log);
  const [open, setOpen] = useOpenBoard(stageOf(planning.view.phase), planning.turn !== null);
  const table = useFocusOnTurn(planning);
  useEventSounds(client, gridCue);

  return (
    <PlanningContext value={planning}>
      <div className={styles.frame}>
        <div
          ref={table}
          className={styles.table}
          role="presentation"
          data-open={open}
          onKeyDown={followArrow}
          onFocus={followFocus}
        >
          <Progress />
          <Tabs open={open} onOpen={setOpen} />
          <Companies log={log} />
          <Land powered={lastPowered(log, props.seats)} />
          <FuelMarket />
          <PlantMarket />
          <div className={styles.desk}>
            <Mat />
            <Panel log={log} />
          </div>
        </div>
      </div>
    </PlanningContext>
  );
}
