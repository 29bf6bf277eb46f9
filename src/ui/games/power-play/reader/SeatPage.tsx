import type { Seat } from '../../../../rules/core/contract';
import { FACTIONS } from '../../../../rules/power-play/factions';
import { FactionEmblem } from '../cards/FactionEmblem';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { Pile } from './Pile';
import styles from './Reader.module.css';

const text = playText.reader;

/** All that the table knows of a player. */
export function SeatPage({ seat }: { readonly seat: Seat }) {
  const { view } = usePlayTable();
  const { faction, points, scrapheap, shown, ruleUsed } = view.players[seat]!;
  const { foothold, rule } = FACTIONS[faction];
  return (
    <>
      <div className={styles.faction}>
        <FactionEmblem faction={faction} />
        <div>
          <p>{playCardText.factions[faction].style}</p>
          <p>
            <b>{playText.prompt.rule(playText.actions.rule, playCardText.ability(rule))}</b>{' '}
            {ruleUsed && text.used}
          </p>
          <p>
            {text.holdings(
              points,
              view.handSizes[seat]!,
              view.deckSizes[seat]!,
              playCardText.name(foothold),
            )}
          </p>
        </div>
      </div>
      {shown.length > 0 && <Pile title={text.shown} cards={shown} />}
      <Pile title={text.scrapheap} cards={scrapheap.toReversed()} />
    </>
  );
}
