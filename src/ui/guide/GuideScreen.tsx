import { useEventListener } from '@react-hookz/web';
import { useEffect, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { GameId } from '../../games/catalogue';
import { finishGuide } from '../../storage/finished-guides';
import { practiceGame } from '../../storage/saves/local-game';
import { returnFocusToPlay } from '../kit/focus';
import type { GameScreen } from '../kit/game-screen';
import { LEARNER, lessonDue, lessonStateOf, type Guide } from '../kit/guide';
import { goToGuide, goToShelf, guardHistory } from '../kit/route';
import { ConfirmDeparture } from '../match/ConfirmDeparture';
import { MatchScreen } from '../match/MatchScreen';
import type { Departure } from '../match/use-menu-page';
import { Farewell } from './Farewell';
import styles from './GuideScreen.module.css';
import { LessonCoach } from './LessonCoach';
import { LessonTower } from './practice';
import { guideText } from './words/guide';

/** Every way out of a guide, which is not saved. Each asks first once there is progress to lose. */
function useDeparture(game: GameId, hasProgress: boolean) {
  const [asking, setAsking] = useState<Departure | null>(null);

  useEventListener(hasProgress ? window : null, 'beforeunload', (event: Event) =>
    event.preventDefault(),
  );
  useEffect(
    () => (hasProgress ? guardHistory(() => setAsking('leave')) : undefined),
    [hasProgress],
  );

  const go = (to: Departure) => (to === 'leave' ? goToShelf() : goToGuide(game));
  return {
    asking,
    go,
    depart: (to: Departure) => (hasProgress ? setAsking(to) : go(to)),
    stay() {
      flushSync(() => setAsking(null));
      returnFocusToPlay();
    },
  };
}

interface GuideScreenProps {
  readonly guide: Guide;
  readonly screen: GameScreen;
}

/** A practice game, with the coach in a band of its own so that it covers none of the table. */
export function GuideScreen({ guide, screen }: GuideScreenProps) {
  const [tower] = useState(() => new LessonTower());
  const [practice] = useState(() =>
    practiceGame(guide.game, guide.setup, guide.record, tower.stacker),
  );
  const [passed, setPassed] = useState(0);
  const state = useStore(practice.client.store);
  const { result, movesMade, helpFixedFor } = state;
  const { game } = guide.setup;
  const moment = lessonStateOf(state);
  const due = result ? guide.lessons.length : lessonDue(guide, moment, passed);
  const lesson = guide.lessons[due];
  const card = lesson?.card(moment);
  const finished = !card;
  const { towerAction, assisted } = moment;
  const inHand = towerAction?.seat === LEARNER && towerAction.motion.held !== null;
  const hasProgress = !result && (movesMade > 0 || (passed > 0 && !finished));
  const { asking, depart, go, stay } = useDeparture(game, hasProgress);

  useLayoutEffect(() => tower.follow(lesson), [tower, lesson]);
  useEffect(() => {
    if (finished) finishGuide(game);
  }, [finished, game]);

  return (
    <div className={styles.screen}>
      {card && (
        <LessonCoach
          card={card}
          step={due}
          steps={guide.lessons.length}
          assisted={inHand ? assisted : null}
          mayChangeHands={helpFixedFor === null}
          onAssist={(wanted) =>
            practice.client.setHelp(LEARNER, { hand: wanted ? 'regular' : null })
          }
          onPass={() => setPassed(due + 1)}
          onSkipAll={() => setPassed(guide.lessons.length)}
        />
      )}
      {finished && (
        <Farewell words={guide.farewell} game={practice} onRepeat={() => depart('restart')} />
      )}
      <div className={styles.table}>
        <MatchScreen
          game={{ client: practice.client, local: practice }}
          screen={screen}
          botsWait={finished || card.toRead}
          paused={asking !== null}
          onDepart={depart}
        />
      </div>
      {asking && (
        <ConfirmDeparture
          to={asking}
          title={guideText.departure[asking]}
          about={guideText.departure.about}
          loses
          onGo={() => go(asking)}
          onStay={stay}
        />
      )}
    </div>
  );
}
