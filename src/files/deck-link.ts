// A deck's code in a link holds its file's JSON, compressed in the zlib format, whose checksum
// finds a changed letter. The file has a version of its own, so a new one needs no new link.

import {
  bytesToJson,
  damagedLink,
  jsonToBytes,
  LONGEST_CODE,
  makeCode,
  parseCode,
} from './link-code';

const LINK_VERSION = 1;

async function through(stream: GenericTransformStream, bytes: Uint8Array<ArrayBuffer>) {
  const output = new Blob([bytes]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

/** `null` if the deck is too large for a link. */
export async function makeDeckCode(file: object): Promise<string | null> {
  const packed = await through(new CompressionStream('deflate'), jsonToBytes(file));
  const code = makeCode(LINK_VERSION, packed);
  return code.length > LONGEST_CODE ? null : code;
}

/** Gives the deck's file, unchecked. */
export async function parseDeckCode(code: string): Promise<unknown> {
  const packed = parseCode(code, LINK_VERSION);
  const bytes = await through(new DecompressionStream('deflate'), packed).catch(() => {
    throw damagedLink();
  });
  return bytesToJson(bytes);
}
