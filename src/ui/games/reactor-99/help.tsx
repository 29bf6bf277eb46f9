import { COPIES, type CardKind } from '../../../rules/reactor-99/cards';
import { fits, meterAfter } from '../../../rules/reactor-99/meter';
import type { Help } from '../../kit/help/help';
import { Frame, Strip } from '../../kit/help/Strip';
import { Topic } from '../../kit/help/Topic';
import { CardFace } from './cards/CardFace';
import { Creature } from './crew/Creature';
import { Tokens } from './crew/Tokens';
import { reactorRulesText } from './words/rules';
import { reactorText } from './words/table';

const { basics, cards, finePoints } = reactorRulesText.rules;

function copies(...kinds: CardKind[]) {
  return (
    <Strip>
      {kinds.map((kind) => (
        <Frame key={kind} caption={cards.copies(reactorText.cards[kind].name, COPIES[kind])}>
          <CardFace kind={kind} />
        </Frame>
      ))}
    </Strip>
  );
}

function handAt(meter: number, ...kinds: CardKind[]) {
  return (
    <Strip>
      {kinds.map((kind) => (
        <Frame
          key={kind}
          caption={basics.example(meter, meterAfter(meter, kind), fits(meter, kind))}
        >
          <CardFace kind={kind} />
        </Frame>
      ))}
    </Strip>
  );
}

const crew = (
  <Strip>
    {(['happy', 'worried', 'scorched'] as const).map((mood, seat) => (
      <Frame key={mood} caption={reactorText.crew.tokens(3 - seat)}>
        <Creature seat={seat} mood={mood} />
        <Tokens count={3 - seat} />
      </Frame>
    ))}
  </Strip>
);

export const help: Help = {
  chapters: [
    {
      title: basics.title,
      page: (
        <>
          <Topic {...basics.goal} picture={crew} />
          <Topic {...basics.turn} picture={handAt(93, 'five', 'eight', 'vent')} />
          <Topic {...basics.meltdown} picture={handAt(96, 'four', 'seven', 'ten')} />
        </>
      ),
    },
    {
      title: cards.title,
      page: (
        <>
          <Topic {...cards.numbers} picture={copies('ten', 'spark', 'overclock')} />
          <Topic {...cards.levers} picture={copies('vent', 'reset', 'redline')} />
          <Topic {...cards.zeros} picture={copies('buck', 'reverse', 'coffee')} />
        </>
      ),
    },
    {
      title: finePoints.title,
      page: finePoints.topics.map((topic) => <Topic key={topic.title} {...topic} />),
    },
  ],
  shortcuts: [reactorRulesText.shortcuts],
};
