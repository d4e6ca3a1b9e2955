import { limits, type Note } from "@ops-copilot/schemas";

export const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Saves measuring every old note again at the end of every turn. */
const sizes = new WeakMap<Note, number>();

function sizeOf(note: Note) {
  const size = sizes.get(note) ?? bytesOf(note);
  sizes.set(note, size);
  return size;
}

/**
 * Keeps the newest notes that fit, each word for word. What must outlive them is held elsewhere:
 * facts in memory, and open actions, with the criteria that they rest on, in the conversation's state.
 */
export function trim(history: Note[]) {
  let bytes = 0;
  const lastDropped = history.findLastIndex((note, index) => {
    bytes += note.data ? sizeOf(note) : Buffer.byteLength(note.text);
    return bytes > limits.traceBytes || history.length - index > limits.traceEntries;
  });
  return lastDropped < 0 ? history : history.slice(lastDropped + 1);
}
