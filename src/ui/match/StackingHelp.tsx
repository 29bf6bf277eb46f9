import { shallow } from 'zustand/shallow';
import { HANDICAP_NAMES, HANDICAPS } from '../../hands/handicaps';
import type { SeatSetup } from '../../match/setup';
import { setHelp } from '../../storage/people/people';
import type { Help } from '../../storage/people/person';
import { HelpChoice } from '../shelf/HelpChoice';
import styles from '../shelf/SetUp.module.css';
import { useSitting, useTold } from './sitting';
import { matchText } from './words/match';

function helpOf({ player, hand, handicap }: SeatSetup): Help {
  const level = HANDICAP_NAMES.find((name) => shallow(HANDICAPS[name], handicap));
  return { hand: player === 'human' ? hand : null, handicap: level ?? 'none', headStart: 0 };
}

/** The set-up's help with stacking, for a game that is under way. A person keeps it for later games. */
export function StackingHelp() {
  const { game, seats } = useSitting();
  const { setup, helpFixedFor } = useTold();
  const people = seats.filter(({ player, isYou }) => (game.room ? isYou : player === 'human'));
  const landing = people.find(({ seat }) => seat === helpFixedFor);

  function change(seat: number, { hand, handicap }: Help) {
    game.client.setHelp(seat, { hand, handicap: HANDICAPS[handicap] });
    const { person } = setup.seats[seat]!;
    if (person) setHelp(person, { hand, handicap });
  }

  if (people.length === 0) return null;
  return (
    <div className={styles.form}>
      <HelpChoice
        people={people.filter((person) => person !== landing)}
        help={setup.seats.map(helpOf)}
        onChange={change}
      />
      {landing && <small>{matchText.paused.helpWaits(landing)}</small>}
    </div>
  );
}
