import { Play, Timer } from 'lucide-react';
import { useEffect, useId, useMemo, useState } from 'react';
import * as v from 'valibot';
import { CATALOGUE } from '../../../games/catalogue';
import { dailySaveId, type Daily } from '../../../solo/daily';
import { dailySetup } from '../../../solo/daily-setups';
import { blocksToStack, dailyNoteOf, scenarioOf } from '../../../solo/scenario';
import { usualPlayer } from '../../../storage/people/seating';
import { readSave } from '../../../storage/saves/saved-games';
import { BOXES } from '../../games/boxes';
import { profileOf } from '../../games/carbon/rivals/profiles';
import { Button } from '../../kit/Button';
import { takeFocus } from '../../kit/focus';
import { RivalNote } from '../../kit/RivalNote';
import { goToMatch } from '../../kit/route';
import { nameSeats } from '../../kit/seats';
import { Sheet } from '../../kit/Sheet';
import { dailyResult, type Progress } from '../use-progress';
import { soloText } from '../words/solo';
import styles from './daily.module.css';
import { Standing } from './Standing';
import { TowerSketch } from './TowerSketch';
import TwistReminder from './TwistReminder';
import { dailyText as text } from './words/daily';

const WITH_NOTE = v.object({ setup: v.object({ daily: v.object({}) }) });

/** A `plain` save is a game of the first release, which had no twist. */
type Saved = 'unread' | 'none' | 'begun' | 'plain';

function useSaved(id: string): Saved {
  const [saved, setSaved] = useState<Saved>('unread');
  useEffect(() => {
    readSave(id).then(
      (stored) => setSaved(!stored ? 'none' : v.is(WITH_NOTE, stored.save) ? 'begun' : 'plain'),
      () => setSaved('none'),
    );
  }, [id]);
  return saved;
}

interface DailyCardProps extends Daily {
  readonly progress: Progress;
  readonly focused: boolean;
}

/** What one daily holds, how it went, and the way in. It needs a new key for another day. */
export function DailyCard({ kind, day, progress, focused }: DailyCardProps) {
  const daily = { kind, day };
  const heading = useId();
  const setup = useMemo(() => dailySetup({ kind, day }, usualPlayer()), [kind, day]);
  const saved = useSaved(dailySaveId(daily));
  const result = dailyResult(progress, daily);
  const isPlain = result ? 'score' in result && result.twist === undefined : saved === 'plain';
  const [, rival] = nameSeats(setup.seats);
  const [twist, scenario] = [dailyNoteOf(setup)?.twist, scenarioOf(setup)];

  // A day that has its result is played again as another game, which leaves that result alone.
  const again = result !== undefined && (kind === 'tower' || saved === 'none');
  const begin = saved === 'none' ? text.play[kind] : text.carryOn;
  const label = again ? text.again[kind] : result ? text.seeEnding : begin;

  return (
    <Sheet className={styles.card} aria-labelledby={heading} aria-busy={saved === 'unread'}>
      {kind === 'game' ? (
        <img src={BOXES[setup.game].cover} alt="" />
      ) : (
        <TowerSketch setup={setup} />
      )}
      <h3 id={heading}>
        {soloText.daily.titles[kind]} {kind === 'game' && <small>{BOXES[setup.game].title}</small>}
      </h3>
      <div className={styles.facts}>
        {isPlain && <p>{text.plain}</p>}
        {twist && !isPlain && (
          <>
            <TwistReminder twist={twist} />
            <RivalNote name={text.against(rival!.name)} {...profileOf(rival!.style!)} />
          </>
        )}
        {kind === 'tower' && (
          <p className={styles.fact}>
            <Timer aria-hidden />
            <span>
              <strong>
                {text.tower.name(blocksToStack(scenario!), CATALOGUE[setup.game].shape!)}
              </strong>{' '}
              {text.tower.about}
            </span>
          </p>
        )}
      </div>
      {saved !== 'unread' && (
        <Standing daily={daily} result={result} hasPar={!isPlain}>
          <Button
            ref={focused ? takeFocus : null}
            tone={result ? 'plain' : 'primary'}
            icon={Play}
            onClick={() =>
              goToMatch(again ? { from: 'table', table: setup } : { from: 'daily', ...daily })
            }
          >
            {label}
          </Button>
        </Standing>
      )}
    </Sheet>
  );
}
