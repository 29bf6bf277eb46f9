import { useStore } from 'zustand';
import { peopleAt } from '../../../store/audience';
import { matchText } from '../../text/match';
import styles from './MatchScreen.module.css';
import { useSitting } from './sitting';

/** More than one move ever makes. */
const MOST_EVENTS = 30;

/** Reads each move out to a screen reader. Speech carries, so a shared table hears no secret. */
export function Announcer() {
  const { match, screen, seats, viewer } = useSitting();
  const events = useStore(match.store, (state) => state.events);
  const listener = peopleAt(match.setup).length > 1 ? null : viewer;
  const from = Math.max(match.store.getInitialState().events.length, events.length - MOST_EVENTS);
  return (
    <div className={styles.unseen} role="log" aria-label={matchText.moves}>
      {events.slice(from).map((event, index) => {
        const line = screen.describe(match.rules.viewEvent(event, listener), seats);
        return line && <p key={from + index}>{line.text}</p>;
      })}
    </div>
  );
}
