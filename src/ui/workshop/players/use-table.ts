// The table that the set-up form remembers, with a hand for each seat and the advice that follows.

import { useMemo } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../../games/catalogue';
import { HAND_LEVELS } from '../../../hands/hand';
import { SKILLS } from '../../../hands/skill';
import { levelled, presetFor, type SeatedHand } from '../../../lab/advice';
import type { Sitting } from '../../../lab/games/tune-table';
import { withHeadStarts } from '../../../match/head-start';
import { settingsFor, type Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { labWork, type MeasuredHand } from '../../../storage/lab-work';
import { handOf, type Person } from '../../../storage/people/person';
import { seatsFor, type SeatChoice } from '../../../storage/people/seat-choice';
import { seating } from '../../../storage/people/seating';
import { household, storedSeating } from '../../../storage/people/stores';
import { setUps } from '../../../storage/set-ups';
import { headStartsOf, seatsAt } from '../../shelf/start-game';
import { deckWith, type OfferedDeck } from '../decks';
import { keyOf, useWishes, type StacksLike } from './wishes';

/** What can be said of how someone stacks with their own hand, and what has been. */
interface HandQuestion {
  readonly key: string;
  readonly answers: readonly StacksLike[];
  readonly answer: StacksLike;
  readonly person: Person | undefined;
}

function questionFor(
  choice: SeatChoice,
  key: string,
  person: Person | undefined,
  given: StacksLike | undefined,
  measured: MeasuredHand | null,
): HandQuestion {
  const isLearnt = person !== undefined && person.releases.length > 0;
  const answers = [
    ...(isLearnt ? (['learnt'] as const) : []),
    ...HAND_LEVELS,
    ...(measured ? (['measured'] as const) : []),
  ];
  // Whoever has been given help presumably needed it.
  const guess = isLearnt ? 'learnt' : choice.help.handicap === 'none' ? 'regular' : 'novice';
  return { key, answers, answer: given && answers.includes(given) ? given : guess, person };
}

function skillOf({ answer, person }: HandQuestion, measured: MeasuredHand | null) {
  if (answer === 'learnt') return handOf(person!).skill;
  return answer === 'measured' ? measured!.skill : SKILLS[answer];
}

function recommend(sitting: Sitting, wanted: Preset | null, evenOut: boolean): Sitting {
  const { table, hands } = sitting;
  const shape = CATALOGUE[table.game].shape!;
  const chosen = wanted?.[shape] ? wanted : null;
  const helped = evenOut ? levelled(settingsFor(chosen ?? PRESETS.standard, shape)!, hands) : hands;
  const preset = chosen ?? PRESETS[presetFor(shape, helped)];
  return { ...sitting, table: { ...table, preset }, hands: helped };
}

export function useTable(decks: readonly OfferedDeck[]) {
  const { game, stacksLike, standIn, preset, evenOut } = useWishes();
  const { people } = useStore(household);
  const { rivalTurn } = useStore(storedSeating);
  const { file, options } = useStore(setUps[game]);
  const measured = useStore(labWork, ({ hand }) => hand);
  const choices = seatsFor(CATALOGUE[game], useStore(seating));
  const seats = seatsAt(game, choices, rivalTurn);
  const deck = deckWith(file, decks);

  const questions = choices.map((choice, seat) => {
    if (seats[seat]!.hand !== null) return null;
    const key = keyOf(choice, seat);
    const person = people.find(({ id }) => id === choice.person);
    return questionFor(choice, key, person, stacksLike[key], measured);
  });
  const hands = questions.map((question, seat): SeatedHand => ({
    skill: question ? skillOf(question, measured) : SKILLS[seats[seat]!.hand!],
    help: seats[seat]!.player === 'human' ? choices[seat]!.help.handicap : 'none',
    isPerson: question !== null,
  }));
  const table = {
    game,
    // A name changes no game, so typing one must not undo a tuning.
    seats: seats.map((seat) => ({ ...seat, name: '' })),
    preset: PRESETS.standard,
    choices: withHeadStarts(game, { ...options, ...deck.choices }, headStartsOf(choices)),
  };
  // As text, so that the advice is worked out again only when something has really changed.
  const asked = JSON.stringify({ table, hands, standIn });
  const recommended = useMemo(
    () => recommend(JSON.parse(asked) as Sitting, preset, evenOut),
    [asked, preset, evenOut],
  );
  return { game, choices, seats, deck, questions, recommended };
}

export type Table = ReturnType<typeof useTable>;
