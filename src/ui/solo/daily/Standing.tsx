import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Daily } from '../../../solo/daily';
import type { SoloResult, TowerResult } from '../../../storage/results';
import { ButtonRow } from '../../kit/Button';
import { soloText } from '../words/solo';
import { CopyResult } from './CopyResult';
import styles from './daily.module.css';
import { shareText } from './share-text';
import { usePar } from './use-par';
import { dailyText as text } from './words/daily';

interface StandingProps {
  readonly daily: Daily;
  readonly result: SoloResult | TowerResult | undefined;
  /** False for a game of the first release, which is not the one that the bot would play. */
  readonly hasPar: boolean;
  /** The buttons that stand beside the one that copies. */
  readonly children: ReactNode;
}

/** A daily's par, and once there is a result, how it compares and the way to copy it. */
export function Standing({ daily, result, hasPar, children }: StandingProps) {
  const par = usePar(hasPar ? daily : null);
  const target = typeof par === 'number' ? par : undefined;
  const score = result && ('stacked' in result ? result.stacked : result.score);
  return (
    <div className={styles.standing}>
      {result && <strong>{soloText.daily.result(result)}</strong>}
      {par !== null && (
        <p aria-live="polite">
          <Flag size="1.1em" aria-hidden />{' '}
          {typeof par === 'number' ? text.againstPar(daily.kind, par, score) : text.noPar[par]}
        </p>
      )}
      <ButtonRow>
        {children}
        {result && <CopyResult result={shareText(daily, result, target)} />}
      </ButtonRow>
    </div>
  );
}
