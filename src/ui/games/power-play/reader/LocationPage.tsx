import { adjacentTo, locationOf } from '../../../../rules/power-play/board';
import { LOCATION_ABILITIES, type LocationId } from '../../../../rules/power-play/locations';
import { Picture } from '../../../kit/Card';
import { ScoreTable } from '../../../kit/DataTable';
import { locationPicture } from '../cards/pictures';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './Reader.module.css';

const text = playText.reader;

export function LocationPage({ id }: { readonly id: LocationId }) {
  const { view, seats, prospects } = usePlayTable();
  const location = locationOf(view, id);
  const { power, dominator, settled } = prospects[view.locations.indexOf(location)]!;
  const verdict = settled ? playText.location.scored : playText.location.wouldScore;
  return (
    <>
      <div className={styles.view}>
        <Picture src={locationPicture(id)} />
      </div>
      <p>
        <b>{playCardText.ability(LOCATION_ABILITIES[id])}</b> {text.abilityTerms}
      </p>
      <ScoreTable
        headings={[playText.score.player, text.power, text.influence]}
        seats={seats}
        winners={[dominator]}
        cellsOf={(seat) => [power[seat], location.influence[seat]]}
      />
      <p>
        <b>{verdict(dominator === null ? null : seats[dominator]!)}</b>{' '}
        {location.radiation > 0 && playText.location.radiation(location.radiation)}{' '}
        {text.adjacent(adjacentTo(view, location).map((other) => playCardText.name(other.id)))}
      </p>
    </>
  );
}
