import { createRandom, nextFraction, pick, shuffled } from '../../../src/rules/core/random';

/** A tower that mostly falls between 10 and 15 blocks. */
export const TOWER_RISK = Array.from({ length: 24 }, (_, height) =>
  Math.min(0.65, Math.max(0.003, (height - 8) * 0.08)),
);

/** What a bot is told of a tower whose risk depends on its height alone. */
export function riskAt({ towerHeight, startingHeight }, byHeight = TOWER_RISK) {
  const own = byHeight.slice(towerHeight);
  return { own, next: own, fresh: byHeight.slice(startingHeight) };
}

export const LONGEST_GAME = 20_000;

export function towerMove(rules, state, random, { risk, bumps }) {
  const [decision] = rules.pending(state);
  const fall = { outcome: 'collapsed', why: null };
  if (decision.by === 'tower') {
    const stood = { outcome: 'stood', blocks: [...state.tower, state.tower.length] };
    const fell = nextFraction(random) < risk[state.tower.length];
    return { type: 'stack', seat: decision.seat, ...(fell ? fall : stood) };
  }
  const waiting = rules.tower.bystanders(state);
  if (waiting.length === 0 || nextFraction(random) >= bumps) return null;
  return { type: 'bump', seat: pick(random, [null, ...waiting]), ...fall };
}

/** Every position of a game between these bots, with the log that led to it. */
export function* positions(
  { rules, options },
  bots,
  seed,
  { risk = TOWER_RISK, bumps = 0, deck, choicesWait } = {},
) {
  const random = createRandom(seed);
  let { state, events: log } = rules.setup(options(bots.length, deck, choicesWait), seed);
  for (let moves = 0; moves < LONGEST_GAME; moves++) {
    yield { state, log };
    if (rules.result(state)) return;
    const forTower = towerMove(rules, state, random, { risk, bumps });
    const step = forTower
      ? rules.tower.apply(state, forTower)
      : rules.apply(state, botMove(rules, bots, { state, log }, random));
    state = step.state;
    log = [...log, ...step.events];
  }
  throw new Error('The game does not end.');
}

export const botsAt = (game, levels) => levels.map((level) => game.bot(level));

export function botMove(rules, bots, { state, log }, random) {
  const [{ by }] = rules.pending(state);
  const view = rules.view(state, by);
  const move = bots[by]({ view, seen: seenBy(rules, log, by), towerRisk: riskAt(view) }, random);
  const refusal = rules.refusal(view, move);
  if (refusal) throw new Error(`${JSON.stringify(move)} is refused: ${refusal.reason}`);
  return move;
}

export const seenBy = (rules, log, viewer) => log.map((event) => rules.viewEvent(event, viewer));

/** The same position with all that this viewer cannot see dealt afresh. */
export function permuteHidden(rules, state, viewer, random) {
  const rivals = state.players.filter((_, seat) => seat !== viewer);
  const cards = shuffled(random, [
    ...state.deck.slice(0, -1),
    ...rivals.flatMap(({ hand }) => hand),
  ]);
  const top = state.deck.slice(-1);
  const twin = cards.findIndex((card) => card.weather === top[0]?.weather);
  if (twin >= 0) [top[0], cards[twin]] = [cards[twin], top[0]];
  const shown = rules.view(state, viewer).players.map((player) => player.cities);
  const faceDown = state.players.flatMap((player, seat) => (shown[seat] ? [] : player.cities));
  const cities = shuffled(random, [...state.cityDeck, ...faceDown]);
  const players = state.players.map((player, seat) =>
    seat === viewer
      ? player
      : {
          ...player,
          hand: cards.splice(0, player.hand.length),
          cities: shown[seat] ?? cities.splice(0, player.cities.length),
        },
  );
  return { ...state, players, deck: [...cards, ...top], cityDeck: cities, randomWord: random.word };
}
