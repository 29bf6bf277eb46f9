import { Bot, Hand, RotateCcw, WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { PATIENCE_SECONDS } from '../../rooms/limits';
import { CommitButton } from '../kit/CommitButton';
import { SeatBadge } from '../kit/SeatBadge';
import { CUES } from '../kit/sound/cues';
import { play } from '../kit/sound/speaker';
import { useKeyedState } from '../kit/table/use-table';
import { shellText } from '../kit/words/shell';
import { shownCode } from '../lobby/addresses';
import { troubleText } from '../lobby/words/troubles';
import { useSitting, useTold } from '../match/sitting';
import { awaitedSeats, callWhenAsked, isAsked } from './attention';
import { LastGameButton } from './LastGame';
import { People } from './People';
import { ReactButton, Reactions } from './Reactions';
import styles from './RoomBar.module.css';
import { useRoom, type Person } from './use-room';
import { roomText as text } from './words/room';

/** The page's title and a chime follow what is pending. */
function useAttention(): void {
  const { game, seats } = useSitting();
  const { isOnline } = useRoom();
  const state = useTold();
  const others = awaitedSeats(state).filter((seat) => seat !== state.viewer);

  function news(): string | null {
    if (!isOnline) return text.title.offline;
    if (state.result) return text.title.over;
    if (isAsked(state)) return text.title.yours;
    return others.length > 0 ? text.title.waiting(others.map((seat) => seats[seat]!.name)) : null;
  }
  const title = [news(), shellText.product].filter(Boolean).join(' · ');

  useEffect(() => {
    document.title = title;
    return () => void (document.title = shellText.product);
  }, [title]);

  useEffect(() => {
    const chime = () => play(CUES.turn, { evenIfHidden: true });
    return callWhenAsked(game.client, chime, () => document.hidden);
  }, [game.client]);
}

/** Someone else for whom the game waits in vain. Its count never runs ahead of the server's. */
function useHoldUp(): Person | undefined {
  const { people, rejoins } = useRoom();
  const state = useTold();
  const { version, setup } = state;
  const stretch = JSON.stringify([rejoins, version, setup.seats, setup.helped]);
  const [isLong, setLong] = useKeyedState(stretch, false);
  const runOut = useEffectEvent(() => setLong(() => true));

  useEffect(() => {
    const timer = setTimeout(() => runOut(), PATIENCE_SECONDS * 1000);
    return () => clearTimeout(timer);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- each move starts it again
  }, [stretch]);

  const awaited = awaitedSeats(state);
  return people.find(
    ({ seat, isYou, present, covered }) =>
      awaited.includes(seat) && !isYou && !covered && (!present || isLong),
  );
}

/** What the bar has to say in place of who is there, if anything. */
function useNotice(): { icon: ReactNode; words: string; remedy?: ReactNode } | null {
  const { client, isOnline, you } = useRoom();
  const { result } = useTold();
  const late = useHoldUp();

  if (!isOnline) return { icon: <WifiOff aria-hidden />, words: troubleText.rejoining };
  if (you?.covered && !result) {
    const remedy = (
      <CommitButton key="reclaim" icon={Hand} onCommit={() => client.send({ type: 'reclaim' })}>
        {text.reclaim}
      </CommitButton>
    );
    return { icon: <Bot aria-hidden />, words: text.youAreCovered, remedy };
  }
  if (!late && you?.missedEnding) {
    const words = text.lastGame.missed;
    return { icon: <RotateCcw aria-hidden />, words, remedy: <LastGameButton /> };
  }
  if (!late) return null;
  const { seat, name, present } = late;
  const remedy = you && (
    <CommitButton key={seat} icon={Bot} onCommit={() => client.send({ type: 'cover', seat })}>
      {text.cover}
    </CommitButton>
  );
  return {
    icon: <SeatBadge seat={seat} />,
    words: (present ? text.slow : text.away)(name),
    remedy,
  };
}

/** The strip under a room's table: who is there, what holds the game up, and the reactions. */
export function RoomBar() {
  const { code, isOnline, you } = useRoom();
  const notice = useNotice();
  useAttention();

  return (
    <aside className={styles.bar} aria-label={text.bar} data-notice={notice !== null}>
      <output className={styles.notice}>
        {notice?.icon}
        {notice && <span>{notice.words}</span>}
      </output>
      {notice ? notice.remedy : <People />}
      {you ? (
        isOnline && <ReactButton />
      ) : (
        <span className={styles.code} translate="no">
          {shownCode(code)}
        </span>
      )}
      <Reactions />
    </aside>
  );
}
