import { shallow } from 'zustand/shallow';
import { HANDICAP_NAMES, HANDICAPS } from '../../hands/handicaps';
import type { SeatSetup } from '../../match/setup';
import type { Help } from '../../storage/last-table';
import { HelpChoice } from '../shelf/HelpChoice';
import styles from '../shelf/SetUp.module.css';
import { useSitting, useTold } from './sitting';
import { matchText } from './words/match';

function helpOf({ player, hand, handicap }: SeatSetup): Help {
  const level = HANDICAP_NAMES.find((name) => shallow(HANDICAPS[name], handicap));
  return { hand: player === 'human' ? hand : null, handicap: level ?? 'none', name: '' };
}

/** The set-up's help with stacking, for a game that is under way. */
export function StackingHelp() {
  const { game, seats } = useSitting();
  const { setup, helpFixedFor } = useTold();
  const people = seats.filter(({ player }) => player === 'human');
  const landing = people.find(({ seat }) => seat === helpFixedFor);
  if (people.length === 0) return null;
  return (
    <div className={styles.form}>
      <HelpChoice
        people={people.filter((person) => person !== landing)}
        help={setup.seats.map(helpOf)}
        onChange={(seat, { hand, handicap }) =>
          game.client.setHelp(seat, { hand, handicap: HANDICAPS[handicap] })
        }
      />
      {landing && <small>{matchText.paused.helpWaits(landing)}</small>}
    </div>
  );
}
