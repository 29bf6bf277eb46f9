import { useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { finishGuide } from '../../store/finished-guides';
import type { GameScreen } from '../parts/game-screen';
import { ConfirmDeparture } from '../shell/match/ConfirmDeparture';
import { MatchScreen } from '../shell/match/MatchScreen';
import { guideText } from '../text/guide';
import { Farewell } from './Farewell';
import { LEARNER, lessonDue, momentOf, type Guide } from './guide';
import styles from './GuideScreen.module.css';
import { LessonTower } from './lesson-tower';
import { LessonCoach } from './LessonCoach';
import { beginPractice } from './practice';
import { useDeparture } from './use-departure';

interface GuideScreenProps {
  readonly guide: Guide;
  readonly screen: GameScreen;
}

/** A practice game, with the coach in a band of its own so that it covers none of the table. */
export function GuideScreen({ guide, screen }: GuideScreenProps) {
  const [tower] = useState(() => new LessonTower());
  const [match] = useState(() => beginPractice(guide, tower.stacker));
  const [passed, setPassed] = useState(0);
  const { result, moves } = useStore(match.store);

  const { game } = guide.setup;
  const moment = momentOf(match);
  const due = result ? guide.lessons.length : lessonDue(guide, moment, passed);
  const lesson = guide.lessons[due];
  const card = lesson?.card(moment);
  const finished = !card;
  const { towerAction, assisted } = moment;
  const inHand = towerAction?.seat === LEARNER && towerAction.motion.held !== null;
  const hasProgress = !result && (moves.length > 0 || (passed > 0 && !finished));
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
          mayChangeHands={match.mayChangeHelp(LEARNER)}
          onAssist={(wanted) => match.setHelp(LEARNER, { hand: wanted ? 'regular' : null })}
          onPass={() => setPassed(due + 1)}
          onSkipAll={() => setPassed(guide.lessons.length)}
        />
      )}
      {finished && (
        <Farewell words={guide.farewell} match={match} onRepeat={() => depart('restart')} />
      )}
      <div className={styles.table}>
        <MatchScreen
          match={match}
          screen={screen}
          save={null}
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
