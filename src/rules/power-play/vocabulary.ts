/** Which cards in play an effect reaches. An `enemy` is a rival's agent or a creature. */
export interface Reach {
  readonly pick: 'one' | 'all';
  readonly of: 'own-agent' | 'rival-agent' | 'agent' | 'creature' | 'enemy' | 'rival-quest';
  readonly where: 'here' | 'adjacent' | 'anywhere';
  readonly maxPower?: number;
}

/** The `defender` is the agent whose attack a Power Play answers. */
export type Target = Reach | 'defender';

export type Place = 'here' | 'chosen' | 'everywhere';

export type Effect =
  | { readonly do: 'draw'; readonly count: number }
  /** One card each. You choose your own, and the others lose one at random. */
  | { readonly do: 'discard'; readonly who: 'you' | 'rivals' | 'most-points' }
  /** A random card of a hand, face up. The `actor` is the rival whom a Power Play answers. */
  | { readonly do: 'steal'; readonly from: 'chosen' | 'actor' }
  /** From a scrapheap to your hand. */
  | { readonly do: 'salvage'; readonly type: FactionCard['type']; readonly from: 'own' | 'rival' }
  /** One victory point. */
  | { readonly do: 'score'; readonly who: 'you' | 'fewest-points' }
  /** By one each. To `undermine` takes an influence from a rival who dominates. */
  | { readonly do: 'influence' | 'undermine' | 'irradiate'; readonly at: Place }
  /** To `cleanse` removes all radiation, and to `spawn` fills an open slot with a creature token. */
  | { readonly do: 'cleanse' | 'spawn'; readonly at: Place }
  /** To `seize` is to take control, and a `move` goes to an open slot of an adjacent location. */
  | { readonly do: 'kill' | 'retreat' | 'seize' | 'move'; readonly target: Target }
  /** Until the next round begins. */
  | { readonly do: 'boost'; readonly target: Target; readonly power: number }
  /** Stops what the Power Play answers. */
  | { readonly do: 'cancel' };

/** Something to count, for one seat at one location. */
export type Measure =
  | 'agents-here'
  | 'power-here'
  /** Power here, less that of the strongest rival. */
  | 'lead-here'
  | 'influence-here'
  | 'radiation-here'
  /** Those where it has more power than any rival. */
  | 'locations-led'
  | 'stolen-agents'
  | 'kills-this-round'
  | 'power-plays-scrapped';

export interface Condition {
  readonly measure: Measure;
  readonly atLeast: number;
}

interface Fighter {
  readonly power: number;
  readonly onDeploy?: readonly Effect[];
  readonly atRoundEnd?: { readonly when?: Condition; readonly effects: readonly Effect[] };
}

export interface Agent extends Fighter {
  readonly type: 'agent';
  readonly freePlay?: true;
  /** More power while it attacks. */
  readonly charge?: number;
  /** More power for each of these at its location. An `ally` is another agent of its side. */
  readonly bonus?: {
    readonly power: number;
    readonly per: 'ally' | 'own-quest' | 'radiation' | 'stolen-agent';
  };
}

export interface Quest {
  readonly type: 'quest';
  readonly onDeploy: readonly Effect[];
  readonly objective: Condition;
  readonly reward: readonly Effect[];
}

export type Stipulation =
  | 'your-turn'
  | 'your-agent-attacked'
  /** An agent, into an open slot of a location where you have one. */
  | 'rival-deploys'
  | 'rival-power-play';

export interface PowerPlay {
  readonly type: 'power-play';
  readonly when: Stipulation;
  readonly effects: readonly Effect[];
}

/** Where an encounter happens, counting all seats together. Ties are drawn by lot. */
export type Lure =
  | 'most-agents'
  | 'fewest-agents'
  | 'most-influence'
  | 'least-influence'
  | 'most-power'
  | 'most-radiation';

export interface Creature extends Fighter {
  readonly type: 'creature';
  readonly at: Lure;
}

export interface CreatureToken extends Fighter {
  readonly type: 'token';
}

export interface Happening {
  readonly type: 'event';
  readonly at?: Lure;
  readonly effects: readonly Effect[];
}

export type FactionCard = Agent | Quest | PowerPlay;
export type Design = FactionCard | Creature | CreatureToken | Happening;
export type Deck = Readonly<Record<string, FactionCard & { readonly copies: number }>>;

/** It takes the turn's action, once a round. */
export interface Ability {
  /** It first costs a card from the hand. */
  readonly discards?: true;
  readonly effects: readonly Effect[];
}
