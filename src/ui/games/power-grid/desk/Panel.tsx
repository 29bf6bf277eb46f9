import type { GridEvent } from '../../../../rules/power-grid/log';
import { decidersOf } from '../../../../rules/power-grid/view';
import { HintButton } from '../../../kit/HintButton';
import { SeatBadge } from '../../../kit/SeatBadge';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { cityName } from '../city-name';
import { latestNews } from '../log';
import { usePlanning, type Planning, type Turn } from '../plan/use-planning';
import { gridText as text } from '../words/table';
import { Auction } from './Auction';
import { Basket } from './Basket';
import { Building } from './Building';
import { expectation } from './expectation';
import { Firing } from './Firing';
import { LotSummary } from './Lot';
import styles from './Panel.module.css';
import { Dumping, Scrapping } from './Scrapping';

function Decision({ turn }: { readonly turn: Turn }) {
  const { plan } = turn;
  switch (plan.kind) {
    case 'bid':
      return <Auction turn={turn} plan={plan} />;
    case 'scrap':
      return <Scrapping turn={turn} plan={plan} />;
    case 'dump':
      return <Dumping turn={turn} />;
    case 'buy':
      return <Basket turn={turn} plan={plan} />;
    case 'build':
      return <Building turn={turn} plan={plan} />;
    case 'fire':
      return <Firing turn={turn} plan={plan} />;
  }
}

function lineOf({ view, seats, turn, refusal, shortfall, advice }: Planning): string {
  if (refusal) return text.refusal(refusal);
  if (shortfall) return text.basket.shortfall(shortfall);
  if (advice?.status === 'given') {
    const cities = turn?.plan.kind === 'build' ? turn.plan.cities : [];
    return text.hint.given(
      advice.hint,
      cities.map((city) => cityName(view, city)),
    );
  }
  if (advice) return text.hint[advice.status];
  return expectation(view, seats, turn !== null);
}

/** One line that says what is expected, over the controls for it or the latest news. */
export function Panel({ log }: { readonly log: readonly GridEvent[] }) {
  const planning = usePlanning();
  const { view, seats, turn, refusal, shortfall, moment } = planning;
  const [decider] = decidersOf(view);
  useShortcuts({ h: () => turn?.askForHint() });

  return (
    <section
      className={styles.panel}
      aria-label={text.prompt.label}
      data-part="prompt"
      data-deciding={turn !== null}
    >
      <div className={styles.prompt} data-refused={refusal !== null || shortfall !== null}>
        {decider !== undefined && <SeatBadge seat={decider} />}
        {/* The log already announces the others’ moves. */}
        <p role="status" aria-live={turn || refusal ? 'polite' : 'off'}>
          {lineOf(planning)}
        </p>
        {turn && <HintButton label={text.hint.ask} onClick={turn.askForHint} />}
      </div>
      {turn ? (
        <div key={moment} className={styles.decision} data-part="decision">
          <Decision turn={turn} />
        </div>
      ) : (
        <div className={styles.decision}>
          {view.phase.name === 'bidding' && <LotSummary lot={view.phase.lot} />}
          <ol className={styles.news}>
            {latestNews(log, seats).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
