// The chance of winning a two-player game from the end of a turn, as learnt from bots' games.
// `npm run train:expert` writes duel-network.json.

import { totalStars, type CityCard } from '../../rules/carbon/cards';
import type { CarbonState } from '../../rules/carbon/state';
import type { CarbonView } from '../../rules/carbon/view';
import { cardsOf, type CardSet } from './card-set';
import {
  cardFeatures,
  duellistFeatures,
  fieldFeatures,
  FIRST_FEATURE,
  type Field,
} from './duel-features';
import NETWORK from './duel-network.json' with { type: 'json' };
import { leadIn } from './endgame';
import { gridOf, type Grid } from './grid';
import { memoised } from './memoised';
import { partOf, scoreOf, squashed } from '../../risk/network';
import type { Outlook } from './outlook';
import type { Foresight } from './plan-turn';

type Cities = readonly CityCard[];

/** `world` is a sample of the hidden cards, and `stake` the points that a sure win is worth. */
export function duelForesight(
  view: CarbonView,
  world: CarbonState,
  outlook: Outlook,
  stake: number,
): Foresight {
  const { seat, number } = view.turn;
  const [own, rival] = [world.players[seat]!, world.players[1 - seat]!];
  const lead = leadIn(world);
  if (number === view.lastTurn)
    return () => (_, won) => (stake * (1 + Math.sign(lead + totalStars(won)))) / 2;

  const fieldAfter = memoised((won: Cities) =>
    memoised((height: number) =>
      memoised((audits: number) => {
        const field: Field = {
          row: view.cityRow.filter((city) => !won.includes(city)),
          cityDeck: world.cityDeck,
          height,
          audit: rival.auditBlocks + audits,
          rivalMissesTurn: rival.missesTurn,
          lead: lead + totalStars(won),
          cityLead: own.cities.length + won.length - rival.cities.length,
          gaps: won.length,
        };
        return {
          field,
          part: partOf(NETWORK, FIRST_FEATURE.field, fieldFeatures(view, outlook, field)),
        };
      }),
    ),
  );

  return (pool) => {
    const ownSide = memoised((hand: CardSet) =>
      memoised((grid: Grid) =>
        memoised((unseen: number) => {
          const duellist = { grid, hand: cardsOf(pool, hand), unseen };
          const { holdings, reach } = duellistFeatures(
            view,
            outlook,
            duellist,
            [],
            rival.plants.length,
          );
          const part = partOf(NETWORK, FIRST_FEATURE.own, holdings);
          return memoised((field: Field) => [
            part,
            partOf(NETWORK, FIRST_FEATURE.ownReach, reach(field, 0)),
          ]);
        }),
      ),
    );
    const rivalSide = memoised((supply: CardSet) => {
      const left = cardsOf(pool, supply);
      const duellist = { grid: gridOf(rival.plants), hand: rival.hand, unseen: 0 };
      const { holdings, reach } = duellistFeatures(
        view,
        outlook,
        duellist,
        left,
        own.plants.length,
      );
      const part = partOf(NETWORK, FIRST_FEATURE.rival, [...holdings, ...cardFeatures(left)]);
      return memoised((field: Field) => [
        part,
        partOf(NETWORK, FIRST_FEATURE.rivalReach, reach(field, field.audit)),
      ]);
    });

    return ({ hand, grid, unseen, supply, audits }, won, height) => {
      const { field, part } = fieldAfter(won)(height)(audits);
      const parts = [part, ...ownSide(hand)(grid)(unseen)(field), ...rivalSide(supply)(field)];
      return stake * squashed(scoreOf(NETWORK, parts));
    };
  };
}
