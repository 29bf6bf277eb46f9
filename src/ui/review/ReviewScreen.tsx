import { ArrowLeft } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { peopleAt } from '../../match/setup';
import { accountOf } from '../../solo/review/account';
import { hasReview } from '../../solo/scenario';
import type { LocalGame } from '../../storage/saves/local-game';
import { IconButton } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { Caption } from './Caption';
import { ChanceGraph, ChanceKey } from './ChanceGraph';
import { Findings, Waiting } from './Findings';
import { LookingBackContext, type LookingBack } from './looking-back';
import { eventMarks, mistakeMark, type Mark } from './marks';
import { PlayFromHere } from './PlayFromHere';
import styles from './ReviewScreen.module.css';
import { Timeline } from './Timeline';
import { Transport } from './Transport';
import { useReview } from './use-review';
import { reviewText as text } from './words/review';

interface ReviewScreenProps extends Pick<LookingBack, 'replay' | 'screen' | 'seats'> {
  readonly game: LocalGame;
  readonly onClose: () => void;
}

/** A finished game on its own table, step by step. Under a tower game's timeline lies its review. */
export function ReviewScreen({ game, replay, screen, seats, onClose }: ReviewScreenProps) {
  const { setup } = replay.played;
  const people = peopleAt(setup);
  const step = useStore(replay.step);
  const falling = useStore(replay.client.store, ({ towerAction }) => towerAction !== null);
  const [playing, setPlaying] = useState(false);
  const [seat, setSeat] = useState(seats.find(({ isYou }) => isYou)?.seat ?? people[0] ?? 0);
  const [openMistake, setOpenMistake] = useState<number | null>(null);

  const reviewing = useReview(replay, hasReview(setup));
  const review = reviewing?.status === 'done' ? reviewing.review : null;
  const account = useMemo(() => review && accountOf(review, seat), [review, seat]);
  const events = useMemo(() => eventMarks(replay, screen), [replay, screen]);
  const mistakes = review?.mistakes[seat] ?? [];
  const marks = [...mistakes.map((each, rank) => mistakeMark(replay, each, rank)), ...events];

  function goTo(wanted: number, showFall = false) {
    setPlaying(false);
    replay.goTo(wanted, { showFall });
  }

  function visit(mark: Mark) {
    goTo(mark.step, mark.kind === 'collapse');
    if (mark.kind === 'mistake') setOpenMistake(mark.rank);
  }

  return (
    <div className={styles.screen}>
      <div className={styles.table}>
        <screen.Table client={replay.client} seats={seats} paused={false} />
      </div>
      <LookingBackContext value={{ replay, screen, seats, step, falling, marks, goTo, visit }}>
        <Sheet
          className={styles.dock}
          aria-label={reviewing ? text.title : text.replay.title}
          data-reviewed={reviewing !== null}
        >
          <div className={styles.controls}>
            <IconButton label={text.replay.close} icon={ArrowLeft} onClick={onClose} />
            <Transport playing={playing} setPlaying={setPlaying} />
            <Caption />
            {people.length > 0 && <PlayFromHere game={game} />}
          </div>
          <div className={styles.timeline}>
            {account && <ChanceKey account={account} />}
            <Timeline>
              {account && <ChanceGraph replay={replay} account={account} seat={seat} />}
            </Timeline>
          </div>
          {reviewing && reviewing.status !== 'done' && <Waiting reviewing={reviewing} />}
          {account && (
            <Findings
              account={account}
              mistakes={mistakes}
              seat={seat}
              open={openMistake}
              onOpen={setOpenMistake}
              onSeat={people.length === 1 ? null : setSeat}
            />
          )}
        </Sheet>
      </LookingBackContext>
    </div>
  );
}
