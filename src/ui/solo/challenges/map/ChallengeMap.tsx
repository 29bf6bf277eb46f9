import { ArrowLeft, Lightbulb, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../../../games/catalogue';
import { CHALLENGES } from '../../../../solo/challenges/challenges';
import {
  CHALLENGE_IDS,
  challengeSaveId,
  isChallengeId,
  medalCount,
  nextChallenge,
  type ChallengeId,
} from '../../../../solo/challenges/order';
import { challengeTitles } from '../../../../solo/challenges/words/titles';
import { kindOf } from '../../../../solo/scenario';
import { challengeMedals } from '../../../../storage/challenge-medals';
import { listSaves } from '../../../../storage/saves/saved-games';
import { BOXES } from '../../../games/boxes';
import { Button, IconButton } from '../../../kit/Button';
import { goToMatch, goToShelf } from '../../../kit/route';
import { Sheet } from '../../../kit/Sheet';
import { Medal } from '../Medal';
import { MedalList } from '../MedalList';
import { briefs } from '../words/briefs';
import { goalText } from '../words/goal';
import { mapText as text } from '../words/map';
import { Board } from './Board';
import styles from './ChallengeMap.module.css';
import { Counter } from './Stop';

/** The ids of the unfinished saves. Blocked storage has none. */
function useUnfinishedSaves(): readonly string[] {
  const [ids, setIds] = useState<readonly string[]>([]);
  useEffect(() => {
    listSaves().then(
      (saves) =>
        setIds(saves.flatMap(({ id, summary }) => (summary?.finished === false ? id : []))),
      () => {},
    );
  }, []);
  return ids;
}

interface CardProps {
  readonly id: ChallengeId;
  readonly won: number;
  readonly onPlay: () => void;
}

function Card({ id, won, onPlay }: CardProps) {
  const { game, scenario, goal } = CHALLENGES[id];
  const kind = kindOf(scenario);
  const begun = useUnfinishedSaves().includes(challengeSaveId(id));
  return (
    <Sheet className={styles.card} aria-label={challengeTitles[id]}>
      <div className={styles.about} aria-live="polite">
        <header>
          <Counter kind={kind} />
          <div>
            <h2>{challengeTitles[id]}</h2>
            <p>
              {goalText.kinds[kind]} · {BOXES[game].title}
            </p>
          </div>
        </header>
        <p>{briefs[id].task}</p>
        <p className={styles.idea}>
          <Lightbulb size="1.3em" role="img" aria-label={goalText.idea} /> {briefs[id].idea}
        </p>
      </div>
      <div className={styles.terms}>
        <MedalList
          className={styles.medals}
          goal={goal}
          shape={CATALOGUE[game].shape!}
          stateOf={(metal) => (metal < won ? 'won' : 'open')}
        />
        <Button tone="primary" icon={Play} onClick={onPlay}>
          {begun ? text.carryOn : text.play}
        </Button>
      </div>
    </Sheet>
  );
}

/** Every challenge, and the medals won so far. `at` comes from the address, unchecked. */
export default function ChallengeMap({ at }: { readonly at: string }) {
  const medals = useStore(challengeMedals, (state) => state.medals);
  const [chosen, setChosen] = useState(() =>
    isChallengeId(at) ? at : (nextChallenge(medals) ?? CHALLENGE_IDS[0]),
  );
  const { won, of } = medalCount(medals);

  function play() {
    // Back from the challenge leads to the same stop.
    history.replaceState(null, '', `?challenges=${chosen}`);
    goToMatch({ from: 'challenge', id: chosen });
  }

  return (
    <main className={styles.screen}>
      <header className={styles.header}>
        <IconButton label={text.leave} icon={ArrowLeft} onClick={goToShelf} />
        <h1>{goalText.challenges}</h1>
        <p className={styles.skip}>{text.skip}</p>
        <p className={styles.count}>
          <Medal metal={2} state="won" /> {text.count(won, of)}
        </p>
      </header>
      <Board medals={medals} chosen={chosen} onChoose={setChosen} onPlay={play} />
      <Card id={chosen} won={medals[chosen] ?? 0} onPlay={play} />
    </main>
  );
}
