import type { Draft } from './draft';
import type { Retirement } from './log';
import { ascending, type PlantNumber } from './plants';
import type { Board, Company } from './state';

const ON_SALE = 4;

export function plantsOnSale({ plantMarket, step }: Board): readonly PlantNumber[] {
  return step === 3 ? plantMarket : plantMarket.slice(0, ON_SALE);
}

export function mostCities(players: readonly Company[]): number {
  return Math.max(...players.map(({ cities }) => cities.length));
}

function retireLowest({ state, events }: Draft, why: Retirement): void {
  const [plant, ...rest] = state.plantMarket;
  if (plant === undefined) return;
  state.plantMarket = rest;
  state.retired = [...state.retired, plant];
  events.push({ type: 'plant-retired', plant, why });
}

/** The market shrinks to six. If step 2 never began, its own removal comes first. */
export function clearForStepThree(draft: Draft): void {
  if (draft.state.step === 1) replaceLowest(draft, 'new-step');
  retireLowest(draft, 'new-step');
}

function drawStepThree(draft: Draft): void {
  const { state, events } = draft;
  state.stepThreeDrawn = true;
  state.deck = state.reshuffle.filter((plant) => state.buried.includes(plant));
  events.push({ type: 'step-three-drawn' });
  // In an auction the card takes the market's last place until the phase ends.
  if (state.phase.name === 'building' || state.phase.name === 'firing') clearForStepThree(draft);
}

/** Fills one gap in the market, unless the deck has run out. */
export function drawPlant(draft: Draft): void {
  const { state, events } = draft;
  const [plant, ...rest] = state.deck;
  if (plant !== undefined) {
    draft.revealed = true;
    state.deck = rest;
    state.buried = state.buried.filter((other) => other !== plant);
    state.plantMarket = ascending([...state.plantMarket, plant]);
    events.push({ type: 'plant-drawn', plant });
  } else if (!state.stepThreeDrawn) {
    draft.revealed = true;
    drawStepThree(draft);
  }
  retireOutgrown(draft);
}

export function replaceLowest(draft: Draft, why: Retirement): void {
  retireLowest(draft, why);
  drawPlant(draft);
}

/** No plant stays in the market whose number is at or below somebody's count of cities. */
export function retireOutgrown(draft: Draft): void {
  const { plantMarket, players } = draft.state;
  if ((plantMarket[0] ?? Infinity) <= mostCities(players)) replaceLowest(draft, 'outgrown');
}

/** At the end of a round. */
export function turnMarketOver(draft: Draft): void {
  const { state, events } = draft;
  if (state.step === 3) return replaceLowest(draft, 'lowest');
  const plant = state.plantMarket.at(-1)!;
  state.plantMarket = state.plantMarket.slice(0, -1);
  state.buried = ascending([...state.buried, plant]);
  events.push({ type: 'plant-buried', plant });
  drawPlant(draft);
}
