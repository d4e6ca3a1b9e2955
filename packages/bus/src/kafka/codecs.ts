/// <reference path="./untyped.d.ts" />
import { decompress as unzstd } from "fzstd";
import kafkajs from "kafkajs";
import lz4 from "lz4js";
import snappy from "snappyjs";

const JAVA_SNAPPY_MAGIC = Buffer.from("82534e4150505900", "hex");
const JAVA_SNAPPY_HEADER_BYTES = 16;

/** Java's client writes a header and then blocks, each led by its length. librdkafka writes one bare block. */
function unsnappy(data: Buffer) {
  if (!data.subarray(0, JAVA_SNAPPY_MAGIC.length).equals(JAVA_SNAPPY_MAGIC)) return snappy.uncompress(data);
  const blocks = [];
  for (let at = JAVA_SNAPPY_HEADER_BYTES; at < data.length; ) {
    const end = at + 4 + data.readUInt32BE(at);
    blocks.push(snappy.uncompress(data.subarray(at + 4, end)));
    at = end;
  }
  return Buffer.concat(blocks);
}

export const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** kafkajs knows only gzip, and one batch in another codec would stop a consumer. We read these and never write them. */
export function registerCodecs() {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  const reader = (decode: (data: Buffer) => Uint8Array) => () => ({
    decompress: async (data: Buffer) => asBuffer(decode(data)),
  });
  CompressionCodecs[CompressionTypes.Snappy] = reader(unsnappy);
  CompressionCodecs[CompressionTypes.LZ4] = reader(lz4.decompress);
  CompressionCodecs[CompressionTypes.ZSTD] = reader(unzstd);
}
