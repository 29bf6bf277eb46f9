import { peopleAt } from '../../match/setup';
import { asOnlooker, useSitting, useTold } from './sitting';
import { matchText } from './words/match';

/** More than one move ever makes. */
const MOST_EVENTS = 30;

/** Reads each move out to a screen reader. Speech carries, so a shared table hears no secret. */
export function Announcer() {
  const sitting = useSitting();
  const { game, screen, seats } = sitting;
  const { log, setup } = useTold();
  const from = Math.max(game.client.store.getInitialState().log.length, log.length - MOST_EVENTS);
  const latest = log.slice(from);
  const heard = peopleAt(setup).length > 1 ? asOnlooker(sitting, latest) : latest;
  return (
    <div className="visually-hidden" role="log" aria-label={matchText.moves}>
      {heard.map((event, index) => {
        const line = screen.describe(event, seats);
        return line && <p key={from + index}>{line.text}</p>;
      })}
    </div>
  );
}
