import type { GridRefusal } from '../../../../rules/power-grid/refusal';
import type { Shortfall } from './enough-fuel';
import type { Plan } from './plan';

/** A person's work on one decision, before they confirm it. */
export interface Draft {
  readonly moment: string;
  /** Each plan that they have taken up, the latest last. Undo goes back through them. */
  readonly plans: readonly Plan[];
  readonly refusal: GridRefusal | null;
  /** They asked for enough fuel, and the plan has less. */
  readonly shortfall: Shortfall | null;
  /** The plan is the hint's, so its advice still applies. */
  readonly advised: boolean;
}

export function blankDraft(moment: string): Draft {
  return { moment, plans: [], refusal: null, shortfall: null, advised: false };
}

/** A press that leaves the plan as it was gives Undo nothing to take back. */
export function withPlan({ moment, plans }: Draft, first: Plan, plan: Plan): Draft {
  const isSame = JSON.stringify(plan) === JSON.stringify(plans.at(-1) ?? first);
  return { ...blankDraft(moment), plans: isSame ? plans : [...plans, plan] };
}

export function withoutLastPlan({ moment, plans }: Draft): Draft {
  return { ...blankDraft(moment), plans: plans.slice(0, -1) };
}
