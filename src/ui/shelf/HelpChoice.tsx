import { useState } from 'react';
import { useStore } from 'zustand';
import { HAND_LEVELS } from '../../hands/hand';
import { HANDICAP_NAMES } from '../../hands/handicaps';
import { rememberedHandicaps } from '../../storage/lab-handicaps';
import type { Help } from '../../storage/last-table';
import { isolated } from '../kit/isolated';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { difficultyText } from '../kit/words/difficulty';
import styles from './SetUp.module.css';
import { setUpText } from './words/set-up';

export const NO_HELP: Help = { handicap: 'none', name: '', hand: null };

function describe({ handicap, name, hand }: Help): string {
  if (hand) return setUpText.help.hands[hand];
  const amount = difficultyText.handicaps[handicap];
  return name ? difficultyText.remembered(isolated(name), amount) : amount;
}

function Options({ label, offers }: { readonly label: string; readonly offers: readonly Help[] }) {
  return (
    <optgroup label={label}>
      {offers.map(describe).map((offer) => (
        <option key={offer}>{offer}</option>
      ))}
    </optgroup>
  );
}

interface HelpChoiceProps {
  readonly people: readonly NamedSeat[];
  /** By seat. */
  readonly help: readonly Help[];
  readonly onChange: (seat: number, help: Help) => void;
}

/** Folded away until somebody has used it or the Lab has measured them, as most tables need none. */
export function HelpChoice({ people, help, onChange }: HelpChoiceProps) {
  const remembered = useStore(rememberedHandicaps);
  const [inUse] = useState(() => help.some(({ handicap, hand }) => hand || handicap !== 'none'));
  const handicaps = [...HANDICAP_NAMES.map((handicap) => ({ handicap })), ...remembered].map(
    (offer) => ({ ...NO_HELP, ...offer }),
  );
  const hands = HAND_LEVELS.map((hand) => ({ ...NO_HELP, hand }));
  const offers = [...handicaps, ...hands];
  const text = setUpText.help;

  /** The Lab may have forgotten a person since their handicap was last chosen. */
  function shown(chosen: Help): string {
    const offered = offers.some((offer) => describe(offer) === describe(chosen));
    return describe(offered ? chosen : { ...chosen, name: '' });
  }

  if (people.length === 0) return null;
  return (
    <details className={styles.handicaps} open={inUse || remembered.length > 0}>
      <summary>
        {text.title} <small>{text.about}</small>
      </summary>
      <div className={styles.seats}>
        {people.map(({ seat, name }) => (
          <div key={seat} className={styles.seat}>
            <SeatBadge seat={seat} />
            <span className={styles.person}>{name}</span>
            <select
              aria-label={text.of(seat)}
              value={shown(help[seat]!)}
              onChange={({ target }) => onChange(seat, offers[target.selectedIndex]!)}
            >
              <Options label={text.ownHand} offers={handicaps} />
              <Options label={text.assisted} offers={hands} />
            </select>
          </div>
        ))}
      </div>
    </details>
  );
}
