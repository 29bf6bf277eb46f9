// Replays a recorded game of Power Grid through the rules, and compares every figure that it holds.
// docs/hosts/files.md describes the recording.

import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { NO_FUEL, plus } from '../src/rules/power-grid/fuel';
import { plantNumbered } from '../src/rules/power-grid/plants';
import { gridRules as rules } from '../src/rules/power-grid/rules';

function mapOf({ cities, links }) {
  const regions = [...new Set(cities.map(({ region }) => region))];
  const idOf = (name) => cities.findIndex((city) => city.name === name);
  return {
    name: 'Recorded',
    regions,
    cities: cities.map(({ name, region }) => ({
      name,
      region: regions.indexOf(region),
      x: 0,
      y: 0,
    })),
    links: links.map(([from, to, cost]) => ({ from: idOf(from), to: idOf(to), cost })),
  };
}

function compare(what, ours, recorded) {
  if (isDeepStrictEqual(ours, recorded)) return;
  throw new Error(`${what} is ${JSON.stringify(ours)}, not ${JSON.stringify(recorded)}`);
}

/** The recording buys token by token and fires plant by plant, where we have one move for each. */
function moveFor(state, { seat, do: type, ...rest }, gathered) {
  if (type === 'build') {
    return { type, seat, city: state.land.map.cities.findIndex(({ name }) => name === rest.city) };
  }
  if (type !== 'pass') return { type, seat, ...rest };
  if (state.phase.name === 'building') return { type: 'stop-building', seat };
  if (state.phase.name === 'buying') {
    const tokens = gathered.map(({ fuel }) => ({ ...NO_FUEL, [fuel]: 1 }));
    return { type: 'buy', seat, fuel: tokens.reduce((sum, token) => plus(sum, token), NO_FUEL) };
  }
  if (state.phase.name !== 'firing') return { type, seat };
  const hybrids = gathered.filter(({ plant }) => plantNumbered(plant).kind === 'hybrid');
  const hybridCoal = hybrids.flatMap(({ burnt }) => burnt).filter((fuel) => fuel === 'coal').length;
  return { type: 'fire', seat, plants: gathered.map(({ plant }) => plant), hybridCoal };
}

function play(state, recorded, gathered) {
  const move = moveFor(state, recorded, gathered);
  const refusal = rules.refusal(rules.view(state, move.seat), move);
  if (refusal) throw new Error(`it is refused: ${JSON.stringify(refusal)}`);
  const step = rules.apply(state, move);
  const [event] = step.events;
  if (move.type === 'build') compare('the price', event.paid, recorded.paid);
  if (move.type === 'fire') {
    const burnt = { ...NO_FUEL };
    for (const fuel of gathered.flatMap((firing) => firing.burnt)) burnt[fuel]++;
    compare('the fuel burnt', event.burnt, burnt);
  }
  return step.state;
}

function replay(game) {
  const { seats, firstOrder: order, deck, deckAfterStep3: deckAfterStepThree } = game;
  let { state } = rules.setup({ seats, map: mapOf(game), order, deck, deckAfterStepThree }, 1);
  const gathered = order.map(() => []);
  for (const [index, move] of game.moves.entries()) {
    try {
      if (move.do === 'buy' || move.do === 'fire') gathered[move.seat].push(move);
      else state = play(state, move, gathered[move.seat].splice(0));
    } catch (cause) {
      throw new Error(`moves[${index}], ${JSON.stringify(move)}: ${cause.message}`, { cause });
    }
  }

  const result = rules.result(state);
  if (!result) throw new Error('the moves end before the game does');
  for (const [seat, { money, cities, plants }] of state.players.entries()) {
    const recorded = game.final[seat];
    const ours = { money, cities: cities.length, powered: result.scores[seat], plants };
    compare(`final[${seat}]`, ours, {
      ...recorded,
      plants: recorded.plants.toSorted((a, b) => a - b),
    });
  }
  compare('finalMarket', state.fuelMarket, game.finalMarket);
  return result;
}

const [path] = process.argv.slice(2);
try {
  if (!path) throw new Error('give the path of a recorded game');
  const game = JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  const { rounds } = replay(game);
  const builds = game.moves.filter((move) => move.do === 'build').length;
  console.log(`All ${game.moves.length} moves of ${rounds} rounds are legal.`);
  console.log(`The ${builds} cities' prices, the final standings and the fuel market agree.`);
} catch (error) {
  console.error(`${path ?? 'replay:power-grid'}: ${error.message}`);
  process.exitCode = 1;
}
