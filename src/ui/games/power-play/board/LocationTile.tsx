import { Crosshair, Zap } from 'lucide-react';
import { useId } from 'react';
import { FACTIONS } from '../../../../rules/power-play/factions';
import { LOCATION_ABILITIES } from '../../../../rules/power-play/locations';
import type { Location } from '../../../../rules/power-play/state';
import { Picture } from '../../../kit/Card';
import { useLongPress } from '../../../kit/use-long-press';
import { FactionEmblem } from '../cards/FactionEmblem';
import { PointIcon, RadiationIcon } from '../cards/icons';
import { locationPicture } from '../cards/pictures';
import { sideStyle } from '../cards/sides';
import { PLACES } from '../flights/places';
import { asks, isSameMove, moveAtLocation } from '../table/plan';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './LocationTile.module.css';
import type { Prospect } from './prospects';
import { Slot } from './Slot';
import { Standing } from './Standing';

const text = playText.location;

interface LocationTileProps {
  readonly location: Location;
  readonly prospect: Prospect;
  /** The step on show, at the end of a round, did something here. */
  readonly touched: boolean;
}

export function LocationTile({ location, prospect, touched }: LocationTileProps) {
  const { view, turn, read } = usePlayTable();
  const { id, radiation, slots } = location;
  const heading = useId();
  const readIt = () => read({ of: 'location', location: id });
  const longPress = useLongPress(readIt);

  const move = turn && moveAtLocation(view, turn.seat, turn.plan, location);
  const allowed = turn?.allows(move) ?? false;
  const isTarget = allowed && asks(view, 'location');
  const isChosen = move?.type !== 'deploy' && isSameMove(move, turn?.plan.move ?? null);
  const { settled, dominator } = prospect;
  const scorer = settled && dominator !== null ? view.players[dominator] : null;
  const holder = view.players.find(({ faction }) => FACTIONS[faction].foothold === id);

  return (
    <section
      className={styles.tile}
      aria-labelledby={heading}
      data-part={`location-${id}`}
      data-place={PLACES.location(id)}
      data-irradiated={radiation > 0}
      data-lit={isChosen ? 'chosen' : isTarget ? 'target' : touched ? 'touched' : undefined}
      data-dimmed={turn !== null && asks(view, 'location') && !allowed}
      data-location={id}
    >
      <div className={styles.art}>
        <Picture src={locationPicture(id)} />
      </div>
      <div className={styles.layout}>
        <button
          type="button"
          className={styles.head}
          aria-pressed={move ? isChosen : undefined}
          data-part={`ability-${id}`}
          data-target={isTarget}
          onClick={() => (move ? turn.aim(move) : readIt())}
          {...longPress}
        >
          <span className={styles.title}>
            {holder && <FactionEmblem faction={holder.faction} />}
            <b id={heading}>{playCardText.name(id)}</b>
            {radiation > 0 && (
              <span
                key={radiation}
                className={styles.radiation}
                role="img"
                aria-label={text.radiation(radiation)}
              >
                <RadiationIcon />−{radiation}
              </span>
            )}
            {allowed && move?.type === 'use-location' && (
              <span className={styles.usable}>
                <Zap size="1em" aria-hidden />
                {text.use}
              </span>
            )}
            {isTarget && (
              <span className={styles.usable}>
                <Crosshair size="1em" aria-hidden />
                {playText.actions.moves.choose}
              </span>
            )}
            {scorer && (
              <span className={styles.point} style={sideStyle(scorer.faction)} aria-hidden>
                <FactionEmblem faction={scorer.faction} />
                +1
                <PointIcon />
              </span>
            )}
          </span>
          <span className={styles.ability}>{playCardText.ability(LOCATION_ABILITIES[id])}</span>
        </button>
        <div className={styles.slots}>
          {slots.map((_, slot) => (
            <Slot key={slot} location={location} slot={slot} />
          ))}
        </div>
        <Standing location={location} prospect={prospect} />
      </div>
    </section>
  );
}
