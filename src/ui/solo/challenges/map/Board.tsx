import { useLayoutEffect, type CSSProperties } from 'react';
import { CHALLENGE_IDS, type ChallengeId, type Medals } from '../../../../solo/challenges/order';
import { followArrow } from '../../../kit/table/arrow-keys';
import { useSize } from '../../../kit/use-size';
import { mapText } from '../words/map';
import styles from './ChallengeMap.module.css';
import { Landscape } from './Landscape';
import { routeFor } from './route';
import { Stop } from './Stop';

interface BoardProps {
  readonly medals: Medals;
  readonly chosen: ChallengeId;
  readonly onChoose: (id: ChallengeId) => void;
  readonly onPlay: () => void;
}

const chosenIn = (board: Element | null) =>
  board?.querySelector<HTMLElement>('[aria-current="true"]');

function startHere(list: HTMLElement | null): void {
  chosenIn(list)?.focus({ preventScroll: true });
}

/** A tap or an arrow key chooses a stop. A second tap, or Enter, plays it. */
export function Board({ medals, chosen, onChoose, onPlay }: BoardProps) {
  const [frame, room] = useSize<HTMLDivElement>();
  const [ruler, rem] = useSize<HTMLDivElement>();
  const route = room && rem && routeFor(CHALLENGE_IDS.length, room, rem.width);
  const wonAt = (id: ChallengeId) => medals[id] ?? 0;

  // The route is laid anew when the screen is turned.
  const height = route?.height;
  useLayoutEffect(() => {
    if (height) chosenIn(frame.current)?.scrollIntoView({ block: 'center' });
  }, [frame, height]);

  return (
    <div className={styles.board}>
      <div ref={frame} className={styles.scroller} role="presentation" onKeyDown={followArrow}>
        <div ref={ruler} className={styles.ruler} />
        {route && (
          <>
            <Landscape route={route} lit={CHALLENGE_IDS.map((id) => wonAt(id) > 0)} />
            <ol
              ref={startHere}
              aria-label={mapText.board}
              style={{ '--cell-width': `${route.cell.width}px` } as CSSProperties}
            >
              {CHALLENGE_IDS.map((id, place) => (
                <li key={id} style={{ left: route.stops[place]!.x, top: route.stops[place]!.y }}>
                  <Stop
                    challenge={id}
                    won={wonAt(id)}
                    aria-current={id === chosen}
                    tabIndex={id === chosen ? 0 : -1}
                    onFocus={({ target }) => {
                      if (!target.matches(':focus-visible')) return;
                      onChoose(id);
                      target.scrollIntoView({ block: 'nearest' });
                    }}
                    onClick={() => (id === chosen ? onPlay() : onChoose(id))}
                  />
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
    </div>
  );
}
