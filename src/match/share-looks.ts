import { COLOURS, SYMBOLS, type Look } from './look';

function leastUsed<Choice>(choices: readonly Choice[], used: readonly Choice[]): Choice {
  const uses = (choice: Choice) => used.filter((each) => each === choice).length;
  return choices.toSorted((a, b) => uses(a) - uses(b))[0]!;
}

/** The colour and the symbol that the fewest of these have. */
export function freshLook(taken: readonly Look[]): Look {
  const [colours, symbols] = [taken.map(({ colour }) => colour), taken.map(({ symbol }) => symbol)];
  return { colour: leastUsed(COLOURS, colours), symbol: leastUsed(SYMBOLS, symbols) };
}

/** The first to want a choice gets it. The others get those that nobody wants. */
function shareOut<Choice>(choices: readonly Choice[], wishes: readonly (Choice | undefined)[]) {
  const spare = choices.filter((choice) => !wishes.includes(choice));
  return wishes.map((wish, seat) =>
    wish && wishes.indexOf(wish) === seat ? wish : spare.shift()!,
  );
}

/** A look for each seat, with no colour or symbol twice. A bot or a guest has no wish. */
export function looksAt(wishes: readonly (Look | undefined)[]): Look[] {
  const wishedColours = wishes.map((wish) => wish?.colour);
  const wishedSymbols = wishes.map((wish) => wish?.symbol);
  const symbols = shareOut(SYMBOLS, wishedSymbols);
  return shareOut(COLOURS, wishedColours).map((colour, seat) => ({
    colour,
    symbol: symbols[seat]!,
  }));
}
