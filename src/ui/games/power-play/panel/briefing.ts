import { stepsTaken } from '../../../../games/power-play/round-end-steps';
import { designOf, type Card } from '../../../../rules/power-play/cards';
import { FACTIONS } from '../../../../rules/power-play/factions';
import { LOCATION_ABILITIES } from '../../../../rules/power-play/locations';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { PlayView } from '../../../../rules/power-play/view';
import type { NamedSeat } from '../../../kit/seats';
import { rulesInWords } from '../cards/card-rules';
import { logLine } from '../log';
import type { PlayTable, Turn } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { forecastOf } from './forecast';
import { stepInWords } from './step-in-words';

const { name, ability } = playCardText;

/** What the panel shows under its line. */
export interface Briefing {
  /** The card that it is all about, unless that is in the hand. */
  readonly card: Card | null;
  /** What matters most, and then what explains it. */
  readonly main: readonly string[];
  readonly more: readonly string[];
}

/** Where an encounter goes is plain once it has been drawn. */
const whatItDoes = (card: Card) => rulesInWords(card.kind).slice('at' in designOf(card) ? 1 : 0);

function ofRoundEnd(log: readonly PlayEvent[], seats: readonly NamedSeat[]): Briefing {
  const latest = stepsTaken(log).at(-1);
  const card = latest?.events.find((event) => event.type === 'encounter-drawn')?.card ?? null;
  return {
    card,
    main: latest ? stepInWords(latest, seats) : [],
    more: card ? whatItDoes(card) : [],
  };
}

function ofPlan(view: PlayView, { seat, plan: { card, move } }: Turn): string[] | null {
  if (move?.type === 'use-rule') return [ability(FACTIONS[view.players[seat]!.faction].rule)];
  if (move?.type === 'use-location') return [ability(LOCATION_ABILITIES[move.location])];
  if (move?.type === 'pass') return [playText.forecast.pass];
  return card && !view.question ? rulesInWords(card.kind) : null;
}

/** `null` where there is nothing to explain, which leaves the room to the news. */
export function briefingOf(table: PlayTable): Briefing | null {
  const { view, log, seats, turn } = table;
  const top = view.stack.at(-1);
  const card = top && top.type !== 'effect' ? top.card : null;
  const forecast = turn?.rehearsal ? forecastOf(table, turn.plan, turn.rehearsal) : [];
  const planned = turn && ofPlan(view, turn);
  if (planned) return { card, main: forecast, more: planned };
  if (top?.type === 'effect' && turn) {
    const effect = playText.prompt.rule(name(top.source), playCardText.effects([top.effect]));
    return { card, main: forecast, more: [effect] };
  }
  if (card) {
    const cause = log.findLast(
      (event) =>
        (event.type === 'deployment-announced' || event.type === 'power-play-made') &&
        event.card.id === card.id,
    )!;
    return {
      card,
      main: [logLine(cause, seats)!.text, ...forecast],
      more: whatItDoes(card),
    };
  }
  if (view.phase.step === 'round-end') return ofRoundEnd(log, seats);
  if (view.phase.step === 'mulligan' && turn) {
    const { faction } = view.players[turn.seat]!;
    const { foothold, rule } = FACTIONS[faction];
    const more = [playText.prompt.rule(playText.actions.rule, ability(rule))];
    return { card, main: [playText.prompt.faction(name(faction), name(foothold))], more };
  }
  return null;
}
