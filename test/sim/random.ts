/** The only source of chance in a run (splitmix32). */
export function createRandom(seed: number) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  function next() {
    state = (state + 0x9e3779b9) | 0;
    const a = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const b = Math.imul(a ^ (a >>> 15), 0x735a2d97);
    return ((b ^ (b >>> 15)) >>> 0) / 2 ** 32;
  }
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    chance: (probability: number) => next() < probability,
    pick: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T,
    /** Each order of magnitude is equally likely, so that races of a millisecond and waits of minutes both happen. */
    duration: (leastMs: number, mostMs: number) => Math.round(leastMs * (mostMs / leastMs) ** next()),
  };
}
export type Random = ReturnType<typeof createRandom>;
