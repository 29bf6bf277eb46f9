import { Hand, Ruler } from 'lucide-react';
import { useStore } from 'zustand';
import { FEWEST_RELEASES } from '../../../../hands/fit-hand';
import { labWork } from '../../../../storage/lab-work';
import { Button } from '../../../kit/Button';
import { Progress, Steps } from '../../controls/Status';
import styles from '../../sheets.module.css';
import { useLab, useLabState } from '../lab';
import { labHandText as text } from '../words/hand';
import { labText } from '../words/lab';
import { FittedErrors } from './FittedErrors';
import { measureHand, PRACTICE_TOWERS, startPractice, type Practice } from './practice';
import { WhoseHand } from './WhoseHand';

interface PractisingProps {
  readonly practice: Practice;
  readonly onFinish: () => void;
  readonly onGiveUp: () => void;
}

function Practising({ practice, onFinish, onGiveUp }: PractisingProps) {
  const { heights } = useStore(practice.sandbox.store);
  const blocks = practice.releases.length;
  const missing = Math.max(0, FEWEST_RELEASES - blocks);
  return (
    <>
      <h2>{text.practising}</h2>
      <p>{text.howTo}</p>
      <Progress label={text.recorded(blocks)} share={Math.min(1, blocks / FEWEST_RELEASES)} />
      {heights.length > 0 && <p>{text.heights(heights)}</p>}
      <p className={styles.about}>{missing > 0 ? text.more(missing) : text.enough}</p>
      <div className={styles.row}>
        <Button onClick={onGiveUp}>{labText.cancel}</Button>
        <Button
          tone="primary"
          icon={Ruler}
          aria-disabled={missing > 0}
          onClick={() => missing === 0 && onFinish()}
        >
          {text.finish}
        </Button>
      </div>
    </>
  );
}

export function HandPanel() {
  const { store, sandbox } = useLab();
  const { practice, shape } = useLabState();
  const { hand } = useStore(labWork);

  function measure(finished: Practice) {
    store.setState({ practice: null });
    measureHand(finished);
  }

  function begin() {
    sandbox.handTo('nobody');
    store.setState({ practice: startPractice(shape, measure) });
  }

  if (practice) {
    return (
      <Practising
        practice={practice}
        onFinish={() => measure(practice)}
        onGiveUp={() => store.setState({ practice: null })}
      />
    );
  }
  if (!hand) {
    return (
      <>
        <p>{text.about}</p>
        <Steps steps={text.steps(PRACTICE_TOWERS)} />
        <Button tone="primary" icon={Hand} onClick={begin}>
          {text.start}
        </Button>
      </>
    );
  }
  return (
    <>
      <FittedErrors skill={hand.skill} blocks={hand.blocks} />
      <WhoseHand hand={hand} />
      <Button icon={Hand} onClick={begin}>
        {text.again}
      </Button>
    </>
  );
}
