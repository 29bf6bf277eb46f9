import type { CarbonLesson } from '../../../../games/carbon/review/judge';
import type { CarbonMove } from '../../../../rules/carbon/move';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { LessonProps } from '../../../kit/game-screen';
import { useEdition } from '../edition';
import { hintText } from '../words/hint';
import { lessonText as text } from '../words/lesson';
import styles from './Lesson.module.css';

/** A turn is safer if it is this much less likely to fell the tower. */
const CLEARLY_SAFER = 0.15;

/** One decision beside the better one, with the reason and with what each turn comes to. */
export function Lesson({ lesson, view, seats }: LessonProps<CarbonTypes>) {
  const { words } = useEdition();
  const { hint, rest, mistake, played, better } = lesson as CarbonLesson;
  const scene = { view, seats, words };
  const order = (move: CarbonMove) =>
    text.aimed(hintText.move({ ...hint, move }, scene), move, scene);

  // The hint tells what its move is good for. Against this mistake, the risk or the stars may say more.
  function reason(): string {
    const { why } = hint.reason;
    const winsMore = better.stars > played.stars;
    if (why === 'reaches-cities' && winsMore) return hintText.reason(hint, scene);
    if (played.fall - better.fall >= CLEARLY_SAFER) return text.safer;
    if (why !== 'least-harm' && why !== 'reaches-cities') return hintText.reason(hint, scene);
    return winsMore ? text.moreStars : text.keepsMore;
  }

  return (
    <dl className={styles.lesson}>
      <dt>{text.played}</dt>
      <dd>
        {text.sentence(order(mistake))} <small>{text.upshot(played)}</small>
      </dd>
      <dt>{text.better}</dt>
      <dd>
        <strong>{text.sentence(order(hint.move), reason())}</strong>{' '}
        {rest.length > 0 && `${text.rest(rest.map(order))} `}
        <small>{text.upshot(better)}</small>
      </dd>
    </dl>
  );
}
