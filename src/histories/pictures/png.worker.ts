import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const PNG_WIDTH = 1140;
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

const fileOf = (name: string): Promise<Buffer> => readFile(new URL(import.meta.resolve(name)));

await initWasm(fileOf('@resvg/resvg-wasm/index_bg.wasm'));
const fontBuffers = await Promise.all(FONTS.map((font) => fileOf(`dejavu-fonts-ttf/ttf/${font}`)));

/** Draws an SVG with the package's own fonts, and gives the PNG as base64. */
export function pngOf(svg: string): string {
  const drawing = new Resvg(svg, {
    font: { fontBuffers },
    fitTo: { mode: 'width', value: PNG_WIDTH },
  });
  try {
    const image = drawing.render();
    const png = Buffer.from(image.asPng()).toString('base64');
    image.free();
    return png;
  } finally {
    drawing.free();
  }
}
