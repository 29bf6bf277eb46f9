import { decidersOf } from '../../../../rules/power-grid/view';
import { HintButton, latestNews, News, Prompt, PromptLine } from '../../../kit/table/Prompt';
import { cityName } from '../city-name';
import { logLine } from '../log';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridHintText } from '../words/hint';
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

/** One line that says what is expected, over the controls for it or the latest news. */
export function Panel() {
  const { view, log, seats, turn, turnKey, hint } = useGridTable();
  const cities = turn?.plan.kind === 'build' ? turn.plan.cities : [];

  return (
    <Prompt className={styles.panel}>
      <PromptLine
        seat={decidersOf(view)[0]}
        expected={expectation(view, seats, turn !== null)}
        advice={
          hint &&
          gridHintText(
            hint,
            cities.map((city) => cityName(view, city)),
          )
        }
      >
        <HintButton />
      </PromptLine>
      {turn ? (
        <div key={turnKey} className={styles.decision} data-part="decision">
          <Decision turn={turn} />
        </div>
      ) : (
        <div className={styles.decision}>
          {view.phase.name === 'bidding' && <LotSummary lot={view.phase.lot} />}
          <div className={styles.news}>
            <News lines={latestNews(log, (event) => logLine(event, seats))} />
          </div>
        </div>
      )}
    </Prompt>
  );
}
