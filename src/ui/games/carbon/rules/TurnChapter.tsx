import { resources } from '../../../../rules/carbon/print-cards';
import { And, Frame, Gives, Strip } from '../../../kit/help/Strip';
import { Topic } from '../../../kit/help/Topic';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CardBack } from '../cards/CardBack';
import { BlockIcon, EnergyIcon } from '../cards/icons';
import { PlantToken } from '../cards/PlantToken';
import { useEdition } from '../edition';
import { carbonRulesText as text } from '../words/rules';
import { plantCard, type Rulebook } from './rulebook';

const WEATHER = 2;

function Blocks({ count }: { readonly count: number }) {
  return (
    <Frame caption={text.captions.blocks(count, useEdition().words)}>
      {Array.from({ length: count }, (_, block) => (
        <BlockIcon key={block} />
      ))}
    </Frame>
  );
}

function Energy({ amount }: { readonly amount: number }) {
  return (
    <Frame caption={text.captions.energy(amount)}>
      <span aria-hidden>{amount}</span>
      <EnergyIcon />
    </Frame>
  );
}

function Building({ terms }: Rulebook) {
  return (
    <Strip>
      <Frame caption={text.captions.inHand}>
        <ActionCardFace card={plantCard('gas')} terms={terms} />
      </Frame>
      {terms.buildBlocks > 0 && (
        <>
          <And />
          <Blocks count={terms.buildBlocks} />
        </>
      )}
      <Gives />
      <Frame caption={text.captions.built}>
        <PlantToken source="gas" count={1} />
      </Frame>
    </Strip>
  );
}

function Running({ terms }: Rulebook) {
  const { price, blocks } = terms.plants.gas;
  // The picture is of one fuel card and some blocks, which an own deck's gas plants may not cost.
  if (price.fuel !== 1 || price.any > 0 || blocks === 0) return null;
  return (
    <Strip>
      <Frame caption={text.captions.paid}>
        <ActionCardFace card={resources('gas', [0])[0]!} terms={terms} />
      </Frame>
      <And />
      <Blocks count={blocks} />
      <Gives />
      <Energy amount={terms.plants.gas.energy} />
    </Strip>
  );
}

function Weather({ terms }: Rulebook) {
  return (
    <Strip>
      <Frame caption={text.captions.built}>
        <PlantToken source="wind" count={1} />
      </Frame>
      <And />
      <Frame caption={text.captions.weather(WEATHER)}>
        <CardBack weather={WEATHER} />
      </Frame>
      <Gives />
      <Energy amount={WEATHER + terms.green.wind} />
    </Strip>
  );
}

export function TurnChapter(rulebook: Rulebook) {
  const { words } = useEdition();
  const { terms, own } = rulebook;
  return (
    <>
      <Topic {...text.turn(terms)} />
      <Topic {...text.take(terms, words)} />
      <Topic {...text.play(terms, words)} picture={<Building {...rulebook} />} />
      <Topic {...text.run(terms, words)} picture={<Running {...rulebook} />} />
      <Topic {...text.green(terms)} picture={<Weather {...rulebook} />} />
      <Topic title={text.cities.title} paragraphs={[...text.cities.paragraphs, own.wonCities]} />
    </>
  );
}
