import { playBotMove, playNext } from '../../../../src/match/engine/play-out';
import { designOf } from '../../../../src/rules/power-play/cards';
import { playGuideText as text } from '../../../../src/ui/games/power-play/words/guide';
import { LEARNER, lessonDue } from '../../../../src/ui/kit/guide';
import { beginPractice } from '../../guide/practice';

/** Walks a guide to its end. `choose` picks the learner's move. */
export async function walk(guide, choose) {
  const match = beginPractice(guide);
  const titles = new Set();
  for (let passed = 0; ;) {
    const moment = match.moment();
    const due = lessonDue(guide, moment, passed);
    const card = guide.lessons[due]?.card(moment);
    if (!card) return { match, titles: [...titles] };
    titles.add(card.title);
    if (card.toRead) passed = due + 1;
    else if (match.store.getState().pending[0].by !== LEARNER) await playNext(match);
    else playBotMove(match, choose(match.rules.moves(moment.view), card, moment.view));
  }
}

/** The parts of the table that a move is made with. */
function partsOf(move, { hand, locations }) {
  if (!move.card) return [move.type.replace('use-', '')];
  const card = `card-${hand.find(({ id }) => id === move.card).kind}`;
  const slots = locations.find(({ id }) => id === move.location)?.slots;
  const slot = slots?.findIndex((piece) => piece?.card.id === move.onto);
  return slots ? [card, `slot-${move.location}-${slot}`] : [card];
}

function followPointer(moves, { points = [] }, view) {
  const isPointedAt = (part) => points.some((selector) => selector.includes(`'${part}'`));
  return moves.find((move) => partsOf(move, view).every(isPointedAt)) ?? moves[0];
}

const { goal, keep, deploy, outlook, attack, quest, powerPlay, pass, roundEnd, rule } = text;
const LESSONS = [goal, keep, deploy, outlook, attack, quest, powerPlay, pass]
  .concat(Object.values(roundEnd), rule)
  .map(({ title }) => title);

/** What a learner who follows the pointer should meet in the round, and does not. */
export async function shortcomingsOf(guide): Promise<string[]> {
  const { match, titles } = await walk(guide, followPointer);
  const log = match.log(LEARNER);
  const { hand, players } = match.view(LEARNER);
  const [learner, rival] = players;
  const fights = log.filter(({ type }) => type === 'attacked');
  const isWon = ({ attacker, result }) => attacker.owner === LEARNER && result.outcome === 'wins';
  const isSaved = (fight) => {
    const boost = log.slice(0, log.indexOf(fight)).findLast(({ type }) => type === 'boosted');
    const { result, defender } = fight;
    return boost?.card.id === defender.id && result.attack >= result.defence - boost.power;
  };
  const wanted = {
    'the first turn': match.view(LEARNER).first === LEARNER,
    'every lesson, in order':
      String(titles.filter((title) => LESSONS.includes(title))) === String(LESSONS),
    'no choice that is not taught': !titles.includes(text.decide.title),
    'an attack that wins': fights.some(isWon),
    'a response that saves an agent': titles.includes(text.respond.title) && fights.some(isSaved),
    'no agent lost': !log.some(({ type, card }) => type === 'killed' && card.owner === LEARNER),
    'a quest completed': log.some(
      ({ type, seat }) => type === 'quest-completed' && seat === LEARNER,
    ),
    'the lead': learner.points > rival.points,
    'agents to play on with': hand.filter((card) => designOf(card).type === 'agent').length > 1,
  };
  return Object.keys(wanted).filter((wish) => !wanted[wish]);
}
