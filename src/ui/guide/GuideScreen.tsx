import { useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { finishGuide } from '../../store/finished-guides';
import type { GameScreen } from '../parts/game-screen';
import { MatchScreen } from '../shell/match/MatchScreen';
import { goToGuide } from '../shell/route';
import { Farewell } from './Farewell';
import { LEARNER, lessonDue, momentOf, type Guide } from './guide';
import styles from './GuideScreen.module.css';
import { LessonTower } from './lesson-tower';
import { LessonCoach } from './LessonCoach';
import { beginPractice, withAssistance } from './practice';

interface GuideScreenProps {
  readonly guide: Guide;
  readonly screen: GameScreen;
}

/** A practice game, with the coach in a band of its own so that it covers none of the table. */
export function GuideScreen({ guide, screen }: GuideScreenProps) {
  const [tower] = useState(() => new LessonTower());
  const [match, setMatch] = useState(() => beginPractice(guide, tower.stacker));
  const [passed, setPassed] = useState(0);
  const [coached, setCoached] = useState(true);
  const result = useStore(match.store).result;

  const { game } = guide.setup;
  const moment = momentOf(match);
  const due = result ? guide.lessons.length : lessonDue(guide, moment, passed);
  const lesson = guide.lessons[due];
  const card = lesson?.card(moment);
  const finished = !card;
  const { towerAction, assisted } = moment;
  const mayChangeHands = towerAction?.seat === LEARNER && towerAction.motion.held !== null;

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
          assisted={mayChangeHands ? assisted : null}
          onAssist={(wanted) => setMatch(withAssistance(guide, match, wanted, tower.stacker))}
          onPass={() => setPassed(due + 1)}
          onSkipAll={() => setPassed(guide.lessons.length)}
        />
      )}
      {finished && coached && (
        <Farewell
          words={guide.farewell}
          setup={match.setup}
          onPlayOn={() => {
            setPassed(guide.lessons.length);
            setCoached(false);
          }}
        />
      )}
      <div className={styles.table}>
        <MatchScreen
          key={String(assisted)}
          match={match}
          screen={screen}
          save={null}
          botsWait={card ? card.toRead : coached}
          onRestart={() => goToGuide(game)}
        />
      </div>
    </div>
  );
}
