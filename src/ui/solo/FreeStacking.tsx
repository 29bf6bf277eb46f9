import { ArrowLeft, ChevronDown, RotateCcw, Trophy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { profileOf } from '../../hands/profile';
import type { Sandbox } from '../../lab/jobs/sandbox';
import { BLOCKS_IN_BOX } from '../../physics/units';
import { freshSeed } from '../../storage/fresh-seed';
import { readBests, recordHeight, type Bests } from '../../storage/personal-bests';
import { Button, IconButton } from '../kit/Button';
import { returnFocusToPlay } from '../kit/focus';
import { titleOf } from '../kit/preset-names';
import { goToShelf } from '../kit/route';
import { TowerStage } from '../stacking/TowerStage';
import { addressOf, keyOf, startStacking, towerAt, type FreeTower } from './free-tower';
import styles from './FreeStacking.module.css';
import { TowerDialog } from './TowerDialog';
import { freeStackingText as text } from './words/free-stacking';
import { soloText } from './words/solo';

/** There is no game to learn this person's hand from. */
const RISK = { hand: profileOf('regular') };

interface LiveTowerProps {
  readonly sandbox: Sandbox;
  readonly best: number | undefined;
  readonly paused: boolean;
}

function LiveTower({ sandbox, best = 0, paused }: LiveTowerProps) {
  const { experiment, tower, motion, trial } = useStore(sandbox.store);
  const [toBeat, setToBeat] = useState({ trial, best });
  const untouched = tower.length === experiment.settings.start.length;
  if (untouched && (toBeat.trial !== trial || toBeat.best !== best)) setToBeat({ trial, best });
  const beaten = toBeat.best > 0 && tower.length > toBeat.best ? text.newBest : '';
  return (
    <TowerStage
      settings={experiment.settings}
      resting={tower}
      motion={motion}
      byPerson
      risk={RISK}
      speed={1}
      paused={paused}
      cityLights={tower.length / BLOCKS_IN_BOX}
      caption={tower.length === BLOCKS_IN_BOX ? text.full : beaten}
      onTick={sandbox.tick}
      onWreckSeen={sandbox.newTower}
    />
  );
}

/** A tower with no game round it, and a personal best to beat. */
export default function FreeStacking({ query }: { readonly query: string }) {
  const [bests, setBests] = useState<Bests>(new Map());
  const [kept, setKept] = useState(true);
  const [choosing, setChoosing] = useState(false);

  function begin(tower: FreeTower) {
    const key = keyOf(tower);
    const sandbox = startStacking(tower, freshSeed(), (height) => {
      const raise = (known: Bests) =>
        new Map(known).set(key, Math.max(height, known.get(key) ?? 0));
      // It is shown only once it is stored, or with the warning that it is not.
      void recordHeight(key, height)
        .catch(() => setKept(false))
        .then(() => setBests(raise));
    });
    return { tower, key, sandbox };
  }
  const [{ tower, key, sandbox }, setSession] = useState(() => begin(towerAt(query)));

  useEffect(() => void readBests().then(setBests, () => setKept(false)), []);

  function choose(chosen: FreeTower) {
    history.replaceState(null, '', addressOf(chosen));
    setSession(begin(chosen));
    setChoosing(false);
  }

  return (
    <main className={styles.screen}>
      <header className={styles.header}>
        <IconButton label={text.leave} icon={ArrowLeft} onClick={goToShelf} />
        <h1>{soloText.stacking.title}</h1>
        <output className={styles.best}>
          <Trophy size="1.2em" aria-hidden /> {text.best(bests.get(key), tower.shape)}
        </output>
        <div className={styles.controls}>
          {' '}
          <Button aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <bdi>{text.chosen(text.shapes[tower.shape], titleOf(tower.preset))}</bdi>
            <ChevronDown size="1.2em" aria-hidden />
          </Button>
          <Button
            icon={RotateCcw}
            onClick={() => {
              sandbox.newTower();
              returnFocusToPlay();
            }}
          >
            {text.newTower}
          </Button>
        </div>
        {!kept && <p role="alert">{text.notKept}</p>}
      </header>
      <LiveTower sandbox={sandbox} best={bests.get(key)} paused={choosing} />
      {choosing && (
        <TowerDialog
          tower={tower}
          bests={bests}
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
    </main>
  );
}
