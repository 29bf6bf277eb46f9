import { Frame, Gives, Strip } from '../../../kit/help/Strip';
import { Topic } from '../../../kit/help/Topic';
import { useEdition } from '../edition';
import { carbonRulesText as text } from '../words/rules';
import type { Rulebook } from './rulebook';
import { TowerSketch, type Sketch } from './TowerSketch';

function Sketched({ sketch }: { readonly sketch: Sketch & keyof typeof text.captions }) {
  return (
    <Frame caption={text.captions[sketch]}>
      <TowerSketch sketch={sketch} />
    </Frame>
  );
}

export function TowerChapter({ own }: Rulebook) {
  const { words } = useEdition();
  const stacking = (
    <Strip>
      <Sketched sketch="aiming" />
      <Gives />
      <Sketched sketch="lowering" />
      <Gives />
      <Sketched sketch="released" />
    </Strip>
  );
  const verdicts = (
    <Strip>
      <Sketched sketch="crooked" />
      <Sketched sketch="missed" />
      <Sketched sketch="falling" />
    </Strip>
  );
  return (
    <>
      <Topic {...text.stacking(words)} picture={stacking} />
      <Topic
        {...text.collapse}
        points={own.penalty.points}
        rulings={[...own.penalty.rulings, text.fallen(words)]}
        picture={verdicts}
      />
      <Topic
        title={text.tower}
        points={[...own.tower.points, text.help]}
        rulings={[...own.tower.rulings, ...text.towerRulings(words)]}
      />
    </>
  );
}
