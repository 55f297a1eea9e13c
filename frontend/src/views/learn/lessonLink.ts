/** Encodes a lesson's source for a URL fragment, so that a link to an opened file carries it. */

const FORMAT = "deflate";
const MAX_SOURCE_BYTES = 1 << 20;

export async function encodeLesson(source: string): Promise<string> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream(FORMAT));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns a short text that differs between lessons. The zlib format ends with a checksum. */
export const getChecksum = (encoded: string): string => encoded.slice(-7);

export async function decodeLesson(encoded: string): Promise<string> {
  let byteCount = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > MAX_SOURCE_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(FORMAT));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch (cause) {
    const reason = byteCount > MAX_SOURCE_BYTES ? "larger than 1 MiB" : "truncated or damaged";
    throw new Error(`The lesson in this link is ${reason}.`, { cause });
  }
}
