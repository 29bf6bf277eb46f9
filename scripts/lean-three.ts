// three's renderer imports every feature that it could be asked for, so the bundler can drop none.
// Here it is built from its source, without the features that src/scene/ never names. One that the
// scene comes to name is back in the next build.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

interface Feature {
  /** What the scene would have to say to use it. */
  readonly sign: RegExp;
  /** The names of its files of shader code. */
  readonly shaders?: RegExp;
  /** What takes the place of each of its modules, for a renderer that never uses it. */
  readonly modules?: Readonly<Record<string, string>>;
}

const neverMade = (name: string) => ({ [name]: `export const ${name} = null;` });

const NO_HEADSET = `
  import { EventDispatcher } from '../../core/EventDispatcher.js';
  export class WebXRManager extends EventDispatcher {
    enabled = false;
    isPresenting = false;
    getEnvironmentBlendMode() {}
    setAnimationLoop() {}
    dispose() {}
  }`;

const FEATURES: readonly Feature[] = [
  { sign: /\.xr\b/, modules: { WebXRManager: NO_HEADSET } },
  { sign: /outputBufferType/, modules: neverMade('WebGLOutput') },
  {
    sign: /envMap|\.environment\b|\.background\b|PMREM/,
    shaders: /^(envmap_|background|cube$|equirect$)/,
    modules: {
      ...neverMade('PMREMGenerator'),
      ...neverMade('BackgroundBlurGenerator'),
      ...neverMade('WebGLCubeRenderTarget'),
    },
  },
  {
    sign: /Mesh(Standard|Physical)Material/,
    shaders: /^(meshphysical|lights_physical|transmission|iridescence|clearcoat)/,
    modules: { DFGLUTData: 'export const getDFGLUT = () => null;' },
  },
  {
    sign: /[uU]niformsGroup/,
    modules: { WebGLUniformsGroups: 'export class WebGLUniformsGroups { dispose() {} }' },
  },
  { sign: /MeshLambertMaterial/, shaders: /lambert/ },
  { sign: /MeshToonMaterial/, shaders: /toon/ },
  { sign: /MeshMatcapMaterial/, shaders: /matcap/ },
  { sign: /MeshNormalMaterial/, shaders: /^meshnormal/ },
  { sign: /LineDashedMaterial/, shaders: /^linedashed/ },
  { sign: /\bSprite/, shaders: /^sprite/ },
  { sign: /\bPoints(Material|\()/, shaders: /^(points|map_particle)/ },
  { sign: /PointLight/, shaders: /^distance/ },
  { sign: /LightProbe/, shaders: /^lightprobes/ },
  { sign: /VSMShadowMap/, shaders: /^vsm/ },
  { sign: /SkinnedMesh/, shaders: /^skin/ },
  { sign: /BatchedMesh/, shaders: /^batching/ },
  { sign: /ToneMapping/, shaders: /^tonemapping/ },
  { sign: /[cC]lippingPlanes/, shaders: /^clipping/ },
  { sign: /alphaHash/, shaders: /^alphahash/ },
  {
    sign: /morph[A-Z]|MorphAt/,
    shaders: /^morph/,
    modules: { WebGLMorphtargets: 'export class WebGLMorphtargets {}' },
  },
];

const SCENE = 'src/scene';
const SHADER_CODE = /`[^`]*`/g;

function unusedFeatures(): Feature[] {
  const scene = readdirSync(SCENE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(SCENE, file), 'utf8'))
    .join('\n');
  return FEATURES.filter(({ sign }) => !sign.test(scene));
}

/** Line ends stay, as the preprocessor reads by lines. */
const withoutComments = (shader: string) =>
  shader.replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, '').replaceAll(/\s*\n\s*/g, '\n');

export function leanThree(): Plugin {
  const unused = unusedFeatures();
  return {
    name: 'lean-three',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
    }),
    transform: {
      filter: { id: /\/three\/src\/(renderers|extras)\// },
      handler(code, id) {
        const [name = '', kind] = basename(id).split('.');
        if (kind !== 'glsl') return unused.find(({ modules }) => modules?.[name])?.modules?.[name];
        const dropped = unused.some(({ shaders }) => shaders?.test(name));
        return code.replaceAll(SHADER_CODE, dropped ? () => "''" : withoutComments);
      },
    },
  };
}
