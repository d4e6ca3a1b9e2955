import type { Outgoing } from "./bus.ts";

/** Under Kafka's default limit, which covers a whole batch as well as one message. */
export const MAX_BATCH_BYTES = 1_000_000;
/** The most that a handler gets at once, so that a stop or a rebalance takes hold in the middle of a backlog. */
export const MAX_BATCH_MESSAGES = 1_000;
/** How long before a rejected batch comes again. */
export const REDELIVERY_MS = 250;

const RECORD_OVERHEAD_BYTES = 32;
const HEADER_OVERHEAD_BYTES = 8;

/** At least the room that a message takes in a batch. Throws if no batch could hold it. */
export function checkedSize({ topic, key, value, headers }: Outgoing) {
  let bytes = RECORD_OVERHEAD_BYTES + Buffer.byteLength(key) + Buffer.byteLength(value);
  for (const name in headers) {
    bytes += HEADER_OVERHEAD_BYTES + Buffer.byteLength(name) + Buffer.byteLength(headers[name] ?? "");
  }
  if (bytes > MAX_BATCH_BYTES) {
    throw new RangeError(`A message for ${topic} takes ${bytes} bytes, and the limit is ${MAX_BATCH_BYTES}.`);
  }
  return bytes;
}
