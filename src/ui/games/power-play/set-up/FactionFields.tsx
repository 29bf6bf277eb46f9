import { Dices } from 'lucide-react';
import { useEffect, useId } from 'react';
import type { PlayChoices } from '../../../../games/power-play/game';
import { FACTION_IDS, type FactionId } from '../../../../rules/power-play/faction-ids';
import type { FieldsProps } from '../../../kit/box';
import segment from '../../../kit/segment.module.css';
import { FactionEmblem } from '../cards/FactionEmblem';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './FactionFields.module.css';

const text = playText.setUp;
const nameOf = (faction: FactionId | null) => (faction ? playCardText.name(faction) : text.byLot);

/** What Power Play adds to the set-up. */
export function FactionFields({
  seats,
  choices: { factions },
  onChange,
}: FieldsProps<PlayChoices>) {
  const group = useId();
  const chosen = seats.map(({ seat }) => factions?.[seat] ?? null);

  useEffect(() => {
    if (factions && factions.length !== chosen.length) onChange({ factions: chosen });
  });

  /** Whoever had that faction gets this seat's in exchange. */
  function choose(seat: number, faction: FactionId | null) {
    const traded = chosen.map((held) => (held && held === faction ? chosen[seat]! : held));
    onChange({ factions: traded.with(seat, faction) });
  }

  return (
    <fieldset className={styles.factions}>
      <legend>{text.title}</legend>
      {seats.map(({ seat, name }) => (
        <div key={seat} className={styles.seat} role="radiogroup" aria-label={text.of(name)}>
          <span className={styles.who}>
            <bdi>{name}</bdi>
            <small>{nameOf(chosen[seat]!)}</small>
          </span>
          {[null, ...FACTION_IDS].map((faction) => (
            <label key={faction ?? 'lot'} className={styles.choice}>
              <input
                type="radio"
                className={segment.radio}
                name={`${group} ${seat}`}
                aria-label={nameOf(faction)}
                checked={chosen[seat] === faction}
                onChange={() => choose(seat, faction)}
              />
              {faction ? <FactionEmblem faction={faction} /> : <Dices aria-hidden />}
            </label>
          ))}
        </div>
      ))}
      <ul className={styles.key}>
        {FACTION_IDS.map((faction) => (
          <li key={faction}>
            <FactionEmblem faction={faction} />
            <small>
              <b>{playCardText.labelled(nameOf(faction))}</b>
              {playCardText.factions[faction].style}
            </small>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
