/** Loaded only where there is no WebGL. It brings PixiJS's vector graphics along, which nothing else here needs. */
export { CanvasRenderer } from 'pixi.js';
