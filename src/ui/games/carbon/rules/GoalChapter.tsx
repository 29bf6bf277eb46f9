import { And, Frame, Gives, Strip } from '../../../kit/help/Strip';
import { Topic } from '../../../kit/help/Topic';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CityCardFace } from '../cards/CityCardFace';
import { useEdition } from '../edition';
import { carbonRulesText as text } from '../words/rules';
import { plantCard, type Rulebook } from './rulebook';
import { TowerSketch } from './TowerSketch';

function CityWon({ deck, terms }: Rulebook) {
  const { coal, gas } = terms.plants;
  const city = deck.cities
    .filter(({ demand }) => demand <= coal.energy + gas.energy)
    .toSorted((a, b) => a.demand - b.demand)
    .at(-1);
  if (!city) return null;
  return (
    <Strip>
      <Frame caption={text.captions.energy(coal.energy)}>
        <ActionCardFace card={plantCard('coal')} terms={terms} />
      </Frame>
      <And />
      <Frame caption={text.captions.energy(gas.energy)}>
        <ActionCardFace card={plantCard('gas')} terms={terms} />
      </Frame>
      <Gives />
      <Frame caption={text.captions.stars(city.stars)}>
        <CityCardFace city={city} lit />
      </Frame>
    </Strip>
  );
}

export function GoalChapter(rulebook: Rulebook) {
  const { words } = useEdition();
  const { own } = rulebook;
  const towers = (
    <Strip>
      <Frame caption={text.captions.safe}>
        <TowerSketch sketch="low" />
      </Frame>
      <Gives />
      <Frame caption={text.captions.risky}>
        <TowerSketch sketch="tall" />
      </Frame>
      <Gives />
      <Frame caption={text.captions.fallen}>
        <TowerSketch sketch="falling" />
      </Frame>
    </Strip>
  );
  return (
    <>
      <Topic {...text.goal} picture={<CityWon {...rulebook} />} />
      <Topic {...text.catch(words)} picture={towers} />
      <Topic title={text.setUp} paragraphs={own.setUp} rulings={[text.firstPlayer]} />
      <Topic title={text.end} paragraphs={own.end} />
    </>
  );
}
