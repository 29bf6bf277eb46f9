import { memo, useMemo, useState } from 'react';
import { compare, type Compared } from '../../../lab/games/compare';
import type { Figure } from '../../../lab/games/figures';
import { Option } from '../../kit/Option';
import sheets from '../sheets.module.css';
import { workshopText } from '../words/workshop';
import { Bars, SideMark, Spread, type Row } from './Charts';
import { findingsOf, subjectOf, type Findings } from './findings';
import styles from './GameLab.module.css';
import type { Run } from './run';
import { findingsText } from './words/findings';
import { gameLabText } from './words/game-lab';

const text = gameLabText.charts;

function Sentences({
  title,
  lines,
}: {
  readonly title: string;
  readonly lines: readonly string[];
}) {
  if (lines.length === 0) return null;
  return (
    <section className={sheets.group}>
      <h2>{title}</h2>
      <ul className={styles.sentences}>
        {lines.map((line, row) => (
          <li key={row}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function FindingsView({ findings, isJudged }: { findings: Findings; isJudged: boolean }) {
  const { differences, newCards, doubts } = findings;
  const clear = differences.length === 0 && isJudged ? [findingsText.nothing] : differences;
  return (
    <div className={styles.findings}>
      <Sentences title={findingsText.differs} lines={[...clear, ...newCards]} />
      <Sentences title={findingsText.doubtful} lines={doubts} />
    </div>
  );
}

/** Causes that never struck, and sources that made nothing, would only be empty rows. */
function isWorthARow({ figure, values }: Compared): boolean {
  const isOptional = ['cause', 'energy', 'stalemates'].includes(figure.topic);
  return !isOptional || values.some((each) => each && each.value > 0);
}

function colourOf(figure: Figure, cards: Run['cards']): string | undefined {
  if ('origin' in figure) return figure.origin;
  return 'card' in figure ? (cards.get(figure.card)!.source ?? 'events') : undefined;
}

export const Results = memo(function Results({ run }: { readonly run: Run }) {
  const [intervals, setIntervals] = useState(false);
  const comparison = useMemo(() => compare(run.sides), [run]);
  const { games, figures } = comparison;

  const rowsOf = (...topics: Figure['topic'][]): Row[] =>
    figures
      .filter((each) => topics.includes(each.figure.topic) && isWorthARow(each))
      .map((each) => {
        const { topic } = each.figure;
        return {
          ...each,
          name: subjectOf(each.figure, run.cards) || text.rows[topic as keyof typeof text.rows],
          source: colourOf(each.figure, run.cards),
          format: findingsText.formats[topic],
        };
      });
  const bars = (chart: keyof typeof text.bars, ...topics: Figure['topic'][]) => (
    <Bars {...text.bars[chart]} rows={rowsOf(...topics)} intervals={intervals} />
  );

  return (
    <>
      <ul className={styles.key}>
        {([0, 1] as const).map((side) => (
          <li key={side}>
            <SideMark side={side} /> {gameLabText.key(side, run.titles[side])}
          </li>
        ))}
        <li className={sheets.about}>{gameLabText.from(games[0].length)}</li>
      </ul>
      {games[0].length > 0 && (
        <>
          <FindingsView
            findings={findingsOf(comparison, run.cards)}
            isJudged={figures.some(({ chance }) => chance !== null)}
          />
          <div className={styles.charts}>
            <div className={sheets.group}>
              {bars('length', 'turns')}
              <Spread {...text.spreads.turns} games={games} count="turns" />
              {bars('stalemates', 'stalemates')}
              {bars('energy', 'energy')}
            </div>
            <div className={sheets.group}>
              {bars('collapses', 'collapses', 'cause')}
              <Spread {...text.spreads.collapses} games={games} count="collapses" />
              {bars('firstSeat', 'first-seat')}
              {bars('seats', 'seat')}
            </div>
            {bars('use', 'card-use')}
            {bars('edge', 'card-edge')}
          </div>
          <Option {...text.intervals} on={intervals} onChange={setIntervals} />
          <p className={sheets.about}>
            {workshopText.method[run.series[0].tower]} {text.bots}
          </p>
        </>
      )}
    </>
  );
});
