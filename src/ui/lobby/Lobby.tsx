import { CircleHelp, LogOut, Play, Smartphone, Tv } from 'lucide-react';
import { useId, useState } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../games/catalogue';
import type { Named } from '../../games/game';
import { shapeOf } from '../../match/setup';
import type { RoomView } from '../../rooms/protocol';
import type { RoomClient } from '../../rooms/room-client';
import { BOXES } from '../games/boxes';
import { HelpDialog } from '../help/HelpDialog';
import { Button } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { isolated } from '../kit/isolated';
import { titleOf } from '../kit/preset-names';
import { goToRoom, goToShelf } from '../kit/route';
import { Sheet } from '../kit/Sheet';
import { useWakeLock } from '../kit/use-wake-lock';
import { shellText } from '../kit/words/shell';
import { roomQuery, screenQuery } from './addresses';
import fields from './fields.module.css';
import { Invitation, MoveSeatButton } from './Links';
import styles from './Lobby.module.css';
import { Seats } from './Seats';
import { freeSeats, SitDown } from './SitDown';
import type { Visit } from './visit';
import { lobbyText as text } from './words/lobby';
import { troubleText } from './words/troubles';

/** What the opener chose, for those who did not see the form. */
function termsOf({ table, terms, watchers }: RoomView): string {
  const ownFile = table.choices?.[CATALOGUE[table.game].fileKind ?? ''] as Named | undefined;
  return [
    table.choices?.quick && text.terms.quick,
    shapeOf(table) && text.terms.tower(titleOf(table.preset)),
    ownFile && isolated(ownFile.name),
    terms.hints ? text.terms.hints : text.terms.noHints,
    watchers > 0 && text.terms.watchers(watchers),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A room before its game begins. */
export function Lobby({ visit, room }: { readonly visit: Visit; readonly room: RoomView }) {
  const { code, isScreen, client } = visit;
  const { trouble, refusal } = useStore(client.store);
  const [answered, setAnswered] = useState<typeof refusal>(null);
  const [showsRules, setShowsRules] = useState(false);
  const invite = useId();
  const { title, cover } = BOXES[room.table.game];
  const free = freeSeats(room).length;
  const isSeated = room.you !== null;
  // The second half of a double tap on the way to a seat is no news.
  const refused = refusal !== answered && refusal?.reason !== 'already-seated' && refusal?.reason;
  const warning =
    (trouble && troubleText.rejoining) ||
    (refused && troubleText.refusals[refused]) ||
    (isSeated ? !visit.isKept() && text.notKept : visit.linkIsStale && text.staleLink);

  useWakeLock(true);

  const send: RoomClient['send'] = (command) => {
    setAnswered(refusal);
    client.send(command);
  };

  return (
    <main className={styles.screen}>
      <Sheet className={styles.lobby} data-screen={isScreen}>
        <header>
          <img src={cover} alt="" />
          <hgroup>
            <h1>{title}</h1>
            <p>{termsOf(isSeated ? room : { ...room, watchers: room.watchers - 1 })}</p>
          </hgroup>
        </header>
        <div className={fields.stack}>
          <Seats room={room} onFree={(seat) => send({ type: 'free', seat })} />
          {warning && (
            <p className={fields.callout} role="alert">
              {warning}
            </p>
          )}
          {isSeated ? (
            <>
              {/* It takes the focus from the form, so that one Enter too many does not shut the others out. */}
              <p ref={takeFocus} className={styles.seated} tabIndex={-1}>
                {free > 0 ? text.waiting : text.allSeated}
              </p>
              <CommitButton
                className={fields.main}
                tone={free === 0 ? 'primary' : 'plain'}
                icon={Play}
                refused={trouble !== null}
                onCommit={() => send({ type: 'start' })}
              >
                {text.start(free)}
              </CommitButton>
            </>
          ) : isScreen || free === 0 ? (
            <p>{isScreen ? text.aboutScreen : text.full}</p>
          ) : (
            <SitDown room={room} onSit={(...sitter) => client.sit(...sitter)} />
          )}
          <div className={styles.more}>
            {isScreen && (
              <Button icon={Smartphone} onClick={() => goToRoom(roomQuery(code))}>
                {text.playHere}
              </Button>
            )}
            {!isScreen && (
              <Button icon={Tv} onClick={() => (isSeated ? open : goToRoom)(screenQuery(code))}>
                {isSeated ? text.openScreen : text.beScreen}
              </Button>
            )}
            <MoveSeatButton visit={visit} />
            <Button icon={CircleHelp} onClick={() => setShowsRules(true)}>
              {shellText.shelf.rules}
            </Button>
            <Button icon={LogOut} onClick={goToShelf}>
              {shellText.problems.toShelf}
            </Button>
          </div>
        </div>
        <section className={styles.invitation} aria-labelledby={invite}>
          <h2 id={invite}>{text.links.invite}</h2>
          <Invitation visit={visit} />
        </section>
      </Sheet>
      {showsRules && <HelpDialog game={room.table.game} onClose={() => setShowsRules(false)} />}
    </main>
  );
}
