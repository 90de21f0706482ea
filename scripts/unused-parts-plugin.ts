import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** PixiJS registers these by itself, so no bundler can drop them. The stage draws sprites from canvases, and no more. */
const PIXI_CLASSES = [
  'AlphaMask',
  'AlphaMaskPipe',
  'ExtractSystem',
  'GenerateTextureSystem',
  'GlBackBufferSystem',
  'GlMeshAdaptor',
  'GpuProgram',
  'GpuUboSystem',
  'ParticleBuffer',
  'StencilMask',
  'StencilMaskPipe',
  'VideoSource',
];

const PIXI_CLASS = new RegExp(`/pixi\\.js/lib/.*/(${PIXI_CLASSES.join('|')})\\.mjs$`);
const SPRITESHEETS = /\/pixi\.js\/lib\/spritesheet\/init\.mjs$/;
/** By file, its exports. The last three write code for `eval`, and `pixi.js/unsafe-eval` takes their place. */
const PIXI_FUNCTIONS: Record<string, string> = {
  generateParticleUpdatePolyfill: 'generateParticleUpdatePolyfill',
  generateUboSyncPolyfill: 'generateUboSyncPolyfillSTD40, generateUboSyncPolyfillWGSL',
  glUploadCompressedTextureResource: 'glUploadCompressedTextureResource',
  glUploadVideoResource: 'glUploadVideoResource',
  createUboSyncSTD40: 'createUboSyncFunctionSTD40',
  GenerateShaderSyncCode: 'generateShaderSyncCode',
  generateUniformsSync: 'generateUniformsSync',
};
const PIXI_FUNCTION = new RegExp(`/pixi\\.js/lib/.*/(${Object.keys(PIXI_FUNCTIONS).join('|')})\\.mjs$`);
/** The sprites' shader has a twin for WebGPU, which the stage never uses. */
const SPRITE_SHADER = /\/pixi\.js\/lib\/.*\/DefaultShader\.mjs$/;
/** Colours are given in digits. */
const COLOUR_NAMES = /\/colord\/plugins\/names\.mjs$/;
/** workerpool's own worker, for pools that are given no script. */
const EMBEDDED_WORKER = /\/workerpool\/src\/generated\/embeddedWorker\.js$/;

/** Leaves parts of two libraries out of the page, to keep the first load within its budget. A test holds it to that. */
export function unusedParts(): Plugin {
  return {
    name: 'unused-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^workerpool$/ },
      // Its build for browsers is one file, from which nothing can be left out.
      handler(_, importer) {
        return this.resolve('workerpool/src/index.js', importer);
      },
    },
    load: {
      filter: { id: [PIXI_CLASS, SPRITESHEETS, PIXI_FUNCTION, COLOUR_NAMES, EMBEDDED_WORKER] },
      handler(id) {
        const name = basename(id, '.mjs');
        // An extension of no type is registered nowhere.
        if (PIXI_CLASS.test(id)) return `export class ${name} { static extension = { type: [] }; }`;
        if (COLOUR_NAMES.test(id)) return 'export default () => {};';
        return PIXI_FUNCTION.test(id) ? `export let ${PIXI_FUNCTIONS[name]};` : '';
      },
    },
    transform: {
      filter: { id: SPRITE_SHADER },
      handler: (code) => code.replace('const gpuProgram = ', 'const gpuProgram = undefined && '),
    },
  };
}
