import {
  BackSide,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
  type Texture,
} from 'three';
import { OUTLINES, type BlockForm, type Pose } from '../physics/block';
import { BLOCKS_IN_BOX } from '../physics/units';
import { blockGeometry } from './block-geometry';
import { scatter } from './noise';
import type { ScenePart } from './scene-part';

/** The colours that the scene shares with the page, as CSS gives them. */
export type Palette = Readonly<Record<'carbon' | 'lamp' | 'alarm', string>>;

/** How much of the carbon's colour a block shows, from the darkest to the palest. The grain takes some. */
const SHADES = { least: 1.1, range: 0.6 };
const GHOST = { opacity: 0.8, glow: new Color('#0f2f5e') };
/** The rim round a marked block, in CSS pixels. */
const RIM_PIXELS = 3;

function put(object: Object3D, pose: Pose): void {
  object.position.fromArray(pose);
  object.quaternion.fromArray(pose, 3);
}

/** Every block in one draw call, and a bright rim round the one that matters now. */
export function blocks(grain: Texture, palette: Palette): ScenePart {
  const wood = new MeshPhongMaterial({
    color: palette.carbon,
    map: grain,
    vertexColors: true,
    specular: '#3a3a40',
    shininess: 22,
  });
  const all = new InstancedMesh(undefined, wood, BLOCKS_IN_BOX);
  all.castShadow = all.receiveShadow = true;
  all.frustumCulled = false;
  const rim = new Mesh(undefined, new MeshBasicMaterial({ side: BackSide }));
  const scratch = new Object3D();
  const tint = new Color();
  all.setColorAt(0, tint);
  let shownForm: BlockForm | null = null;

  function setForm(form: BlockForm): void {
    if (form.shape === shownForm?.shape && form.thickness === shownForm.thickness) return;
    all.geometry.dispose();
    all.geometry = rim.geometry = blockGeometry(form);
    shownForm = form;
  }

  function setSeeThrough(seeThrough: boolean): void {
    if (wood.transparent === seeThrough) return;
    wood.transparent = seeThrough;
    wood.opacity = seeThrough ? GHOST.opacity : 1;
    wood.emissive.set(seeThrough ? GHOST.glow : 0);
    wood.needsUpdate = true;
  }

  return {
    object: new Group().add(all, rim),
    show({ form, poses, held, culprit, seeThrough }, { view }) {
      setForm(form);
      setSeeThrough(seeThrough);
      const marked = culprit ?? held;
      all.count = poses.length;
      poses.forEach((pose, block) => {
        put(scratch, pose);
        // A turn that leaves the shape as it was shows each block's grain from another side.
        scratch.rotateY((2 * Math.PI * block) / OUTLINES[form.shape].length);
        scratch.updateMatrix();
        all.setMatrixAt(block, scratch.matrix);
        const paleness = ((block % 2) + scatter(block, 1)) / 2;
        all.setColorAt(block, tint.setScalar(SHADES.least + SHADES.range * paleness));
      });
      all.instanceMatrix.needsUpdate = all.instanceColor!.needsUpdate = true;

      const markedPose = marked === null ? undefined : poses[marked];
      rim.visible = markedPose !== undefined && !seeThrough;
      if (!markedPose) return;
      put(rim, markedPose);
      rim.scale.setScalar(1 + (2 * RIM_PIXELS * view.span) / view.height);
      rim.material.color.set(culprit === null ? palette.lamp : palette.alarm);
    },
  };
}
