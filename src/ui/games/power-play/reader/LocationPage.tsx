import { adjacentTo, locationOf } from '../../../../rules/power-play/board';
import { LOCATION_ABILITIES, type LocationId } from '../../../../rules/power-play/locations';
import { TableHead } from '../../../kit/TableHead';
import { FactionEmblem } from '../cards/FactionEmblem';
import { LocationArt } from '../cards/LocationArt';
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
        <LocationArt location={id} />
      </div>
      <p>
        <b>{playCardText.ability(LOCATION_ABILITIES[id])}</b> {text.abilityTerms}
      </p>
      <table className={styles.standings}>
        <TableHead headings={[playText.score.player, text.power, text.influence]} />
        <tbody>
          {seats.map(({ seat, name }) => (
            <tr key={seat}>
              <th scope="row">
                <FactionEmblem faction={view.players[seat]!.faction} /> <bdi>{name}</bdi>
              </th>
              <td>{power[seat]}</td>
              <td>{location.influence[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>{verdict(dominator === null ? null : seats[dominator]!)}</b>{' '}
        {location.radiation > 0 && playText.location.radiation(location.radiation)}{' '}
        {text.adjacent(adjacentTo(view, location).map((other) => playCardText.name(other.id)))}
      </p>
    </>
  );
}
