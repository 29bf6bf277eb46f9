import { Crown } from 'lucide-react';
import type { Help } from '../../../kit/help/help';
import { Topic } from '../../../kit/help/Topic';
import { InfluenceIcon, PointIcon, PowerIcon, RadiationIcon, TypeIcon } from '../cards/icons';
import { playRulesText as text } from '../words/rules';
import { Gallery } from './Gallery';
import styles from './help.module.css';
import { Attack, CardRow, PowerToPoints, Ring } from './sketches';

const { game, turn, round, cards, rulings, reference } = text;

const SYMBOLS = [
  { icon: <PowerIcon />, meaning: reference.symbols.power },
  { icon: <InfluenceIcon />, meaning: reference.symbols.influence },
  { icon: <Crown size="1.15em" aria-hidden />, meaning: reference.symbols.crown },
  { icon: <PointIcon />, meaning: reference.symbols.points },
  { icon: <TypeIcon type="quest" />, meaning: reference.symbols.quest },
  { icon: <RadiationIcon />, meaning: reference.symbols.radiation },
];

export const help: Help = {
  chapters: [
    {
      title: game.title,
      page: (
        <>
          <Topic {...game.goal} picture={<PowerToPoints />} />
          <Topic
            {...game.cards}
            picture={<CardRow kinds={['foreman', 'string-the-line', 'hard-hats']} />}
          />
          <Topic {...game.setUp} picture={<Ring />} />
        </>
      ),
    },
    {
      title: turn.title,
      page: (
        <>
          <Topic {...turn.action} />
          <Topic {...turn.attack} picture={<Attack />} />
          <Topic
            {...turn.quest}
            picture={<CardRow kinds={['own-the-airwaves', 'feather-the-nest']} />}
          />
          <Topic {...turn.respond} picture={<CardRow kinds={['slip-away', 'jam']} />} />
          <Topic {...turn.radiation} picture={<CardRow kinds={['rod-bearer', 'wash-crew']} />} />
        </>
      ),
    },
    {
      title: round.title,
      page: (
        <>
          <Topic title={round.steps.title}>
            <ol className={styles.steps}>
              {round.steps.points.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </Topic>
          <Topic {...round.ties} />
          <Topic {...round.creatures} picture={<CardRow kinds={['arc-hound', 'rat-king']} />} />
          <Topic {...round.next} />
        </>
      ),
    },
    { title: cards.title, page: <Gallery /> },
    {
      title: rulings.title,
      page: rulings.topics.map((topic) => <Topic key={topic.title} {...topic} />),
    },
    {
      title: reference.title,
      page: (
        <>
          <Topic {...reference.round} />
          <Topic title={reference.symbols.title}>
            <ul className={styles.symbols}>
              {SYMBOLS.map(({ icon, meaning }) => (
                <li key={meaning}>
                  <span>{icon}</span>
                  {meaning}
                </li>
              ))}
            </ul>
          </Topic>
          <Topic title={reference.keywords}>
            <dl className={styles.keywords}>
              {reference.meanings.map(([keyword, meaning]) => (
                <div key={keyword}>
                  <dt>{keyword}</dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </Topic>
        </>
      ),
    },
  ],
  shortcuts: [text.shortcuts],
};
