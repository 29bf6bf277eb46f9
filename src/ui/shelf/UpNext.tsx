import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { TOWER_GAME_IDS } from '../../games/catalogue';
import { nextChallenge } from '../../solo/challenges/order';
import { challengeTitles } from '../../solo/challenges/words/titles';
import { DAILY_KINDS } from '../../solo/daily';
import { challengeMedals } from '../../storage/challenge-medals';
import { finishedGuides } from '../../storage/finished-guides';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { BOXES } from '../games/boxes';
import { Button } from '../kit/Button';
import { goToDaily, goToGuide, goToMatch } from '../kit/route';
import { shellText } from '../kit/words/shell';
import { dailyResult, type Progress } from '../solo/use-progress';
import { soloText } from '../solo/words/solo';
import { labelOf, SaveLabel } from './SaveLabel';
import styles from './StartScreen.module.css';

const text = soloText.next;

function offer(title: string, detail: ReactNode, onClick: () => void) {
  return (
    <Button tone="primary" className={styles.upNext} onClick={onClick}>
      <strong>
        <Play size="1em" aria-hidden /> {title}
      </strong>{' '}
      {typeof detail === 'string' ? <small>{detail}</small> : detail}
    </Button>
  );
}

interface UpNextProps {
  readonly saves: readonly SavedGame[];
  readonly progress: Progress | null;
}

/** An unfinished game, or else a newcomer's guide, today's dailies, and then the next challenge. */
export function UpNext({ saves, progress }: UpNextProps) {
  const learnt = useStore(finishedGuides, ({ games }) => games);
  const challenge = useStore(challengeMedals, ({ medals }) => nextChallenge(medals));

  const unfinished = saves.find(({ summary }) => summary?.finished === false);
  if (unfinished) {
    return offer(shellText.shelf.continue, <SaveLabel {...labelOf(unfinished)} />, () =>
      goToMatch({ from: 'save', id: unfinished.id }),
    );
  }
  if (!progress) return null;

  const played = [...progress.games, ...saves.flatMap(({ summary }) => summary ?? [])];
  const known = [...learnt, ...played.map(({ game }) => game)];
  if (!TOWER_GAME_IDS.some((game) => known.includes(game))) {
    const game = TOWER_GAME_IDS[0]!;
    return offer(text.start, text.guide(BOXES[game].title), () => goToGuide(game));
  }

  const kind = DAILY_KINDS.find(
    (each) => !dailyResult(progress, { kind: each, day: progress.today }),
  );
  if (kind) return offer(text.play, text.today[kind], () => goToDaily({ kind }));
  return (
    challenge &&
    offer(text.play, soloText.challenges.of(challengeTitles[challenge]), () =>
      goToMatch({ from: 'challenge', id: challenge }),
    )
  );
}
