// A learner at the real engine and the real physics, who can do as the coach's pointer says.

import { simulatedHand } from '../../../../../src/hands/simulated-hand';
import { finishTowerAction, playNext } from '../../../../../src/match/engine/play-out';
import { bestCities } from '../../../../../src/rules/carbon/city-choice';
import { paymentMoves, suggestedPayment } from '../../../../../src/rules/carbon/payment-choice';
import { LessonTower } from '../../../../../src/ui/guide/practice';
import { LEARNER, lessonDue } from '../../../../../src/ui/kit/guide';
import { beginPractice } from '../../../guide/practice';

const MOST_STEPS = 200;

/** The moves that tapping the part that is pointed at, and confirming, would make. */
function movesPointedAt(match, { points }) {
  const view = match.view(LEARNER);
  const legal = match.rules.moves(view);
  const names = points.map((selector) => /data-part='([^']+)'/.exec(selector)?.[1]);
  if (view.phase.step === 'cities') {
    return [{ type: 'claim-cities', seat: LEARNER, cities: bestCities(view).map(({ id }) => id) }];
  }
  if (names.includes('plants-coal')) return paymentMoves(view, suggestedPayment(view, 'coal', 1));
  if (names.includes('supply')) return [legal.find(({ type }) => type === 'take')];
  if (names.includes('hint')) return [legal[0]];
  return [legal.find(({ card }) => names.includes(`card-${card}`))];
}

export class Learner {
  /** Every title that the coach has shown, without repeats in a row. */
  titles = [];
  passed = 0;
  tower = new LessonTower();

  constructor(guide) {
    this.guide = guide;
    this.match = beginPractice(guide, this.tower.stacker);
  }

  get view() {
    return this.match.view(LEARNER);
  }

  get due() {
    return lessonDue(this.guide, this.match.moment(), this.passed);
  }

  get card() {
    return this.guide.lessons[this.due]?.card(this.match.moment());
  }

  did(type) {
    return this.match.log(LEARNER).some((event) => event.type === type && event.seat === LEARNER);
  }

  play(...moves) {
    for (const move of moves) {
      const refusal = this.match.play({ seat: LEARNER, ...move });
      if (refusal) throw new Error(`“${this.card.title}” led to a refusal: ${refusal.reason}.`);
    }
  }

  askForHelp() {
    this.match.setHelp(LEARNER, { hand: 'regular' });
  }

  skip() {
    this.passed = this.due + 1;
  }

  /** With an expert's timing, in the middle or as far to one side as the hand reaches. */
  stack(where) {
    const { motion } = this.match.store.getState().towerAction;
    const hand = simulatedHand('expert', 1);
    while (!motion.verdict) {
      const controls = motion.held ? hand(motion) : undefined;
      const aside = motion.held && { x: motion.held.home.x + motion.held.reach, z: 0 };
      this.match.tick(where === 'edge' && aside ? { ...controls, aim: aside } : controls);
    }
  }

  /** One step. `choose` may name other moves than those pointed at. */
  async step({ choose = movesPointedAt } = {}) {
    const { card, match } = this;
    const { towerAction, pending } = match.store.getState();
    if (this.titles.at(-1) !== card.title) this.titles.push(card.title);
    this.tower.follow(this.guide.lessons[this.due]);
    if (card.toRead) return this.skip();
    if (towerAction?.fallen) return match.clearWreck();
    if (towerAction?.wantsPlacing) return match.choosePlacing({ face: 'flat' });
    if (towerAction?.hand) return finishTowerAction(match);
    if (towerAction) return this.stack('middle');
    if (pending[0].by !== LEARNER) return playNext(match);
    return this.play(...choose(match, card));
  }

  async followUntil(reached, options) {
    for (let steps = 0; this.card && !reached(this); steps++) {
      if (steps === MOST_STEPS) throw new Error(`The coach is stuck at “${this.card.title}”.`);
      await this.step(options);
    }
  }

  followTo(title, options) {
    return this.followUntil(({ card }) => card.title === title, options);
  }

  finish() {
    return this.followUntil(({ view }) => view.phase.step === 'over');
  }
}
