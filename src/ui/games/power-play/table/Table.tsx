import type { PlayTypes } from '../../../../rules/power-play/types';
import { followArrow } from '../../../kit/arrow-keys';
import { FlightLayer } from '../../../kit/flights/FlightLayer';
import type { TableProps } from '../../../kit/game-screen';
import { followFocus } from '../../../kit/in-sight';
import { useEventSounds } from '../../../kit/sound/use-event-sounds';
import { Ring } from '../board/Ring';
import { playCue } from '../cues';
import { Hand } from '../desk/Hand';
import { Panel } from '../desk/Panel';
import { CargoFace } from '../flights/CargoFace';
import { itinerary } from '../flights/itinerary';
import { PlayingContext, usePlay } from '../plan/use-playing';
import { Reader } from '../reader/Reader';
import { Players } from './Players';
import { Round } from './Round';
import styles from './Table.module.css';
import { usePictures } from './use-pictures';
import { useTableKeys } from './use-table-keys';

/** Drawn from one viewer's view and log alone. */
export function Table(props: TableProps<PlayTypes>) {
  const { client } = props;
  const playing = usePlay(props);
  const table = useTableKeys(playing);
  usePictures(playing.view);
  useEventSounds(client, playCue);

  return (
    <PlayingContext value={playing}>
      <div className={styles.frame}>
        <div
          ref={table}
          className={styles.table}
          role="presentation"
          onKeyDown={followArrow}
          onFocus={followFocus}
        >
          <Round />
          <div className={styles.board}>
            <Players />
            <Ring />
          </div>
          <div className={styles.desk}>
            <Hand />
            <Panel />
          </div>
        </div>
      </div>
      <FlightLayer client={client} itinerary={itinerary} Face={CargoFace} />
      <Reader />
    </PlayingContext>
  );
}
