const BITS = 17;
export const FEATURE_COUNT = 1 << BITS;

/** The distinct features of a text, which all have the same value. */
export type Features = Int32Array;

const SPACE = 32;
const mix = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);

/** Keeps what tells intents apart. A long number is likely an order and a short one an amount; its digits say nothing. */
function simplify(message: string) {
  const words = message
    .replace(/#[\w-]*\d[\w-]*|\b[a-z]{2,3}-?\d{3,}|\d+(?:[.,:]\d{1,3}(?!\d))*/g, (figure) =>
      /^[#a-z]|^\d{4,}$/.test(figure) ? " # " : " 0 ",
    )
    .replace(/['\u0e47-\u0e4c]/g, "")
    .replace(/([a-z])\1{2,}|([ก-ฺเ-ๅ])\2{2,}/g, "$1$2")
    .replace(/[a-z]+|[฿%]/g, " $& ")
    .replace(/[^a-z0#%ก-ๅ]+/g, " ")
    // Thai spacing is a matter of taste.
    .replace(/(?<=[ก-ๅ]) (?=[ก-ๅ])/g, "");
  return ` ${words.trim()} `;
}

const lastSeen = new Uint32Array(FEATURE_COUNT);
let pass = 0;

/** Hashed runs of 2 to 5 characters, words and word pairs, of a normalised message. */
export function featuresOf(message: string): Features {
  const text = simplify(message);
  const found: number[] = [];
  pass = (pass + 1) >>> 0;
  const add = (hash: number) => {
    const feature = Math.imul(hash, 0x9e3779b1) >>> (32 - BITS);
    if (lastSeen[feature] !== pass) found.push(feature);
    lastSeen[feature] = pass;
  };
  let [word, previous] = [1, 2];
  for (let start = 0; start < text.length; start++) {
    const first = text.charCodeAt(start);
    let run = mix(3, first);
    for (let end = start + 1; end < Math.min(start + 5, text.length); end++) {
      run = mix(run, text.charCodeAt(end));
      if (end > start + 1) add(run);
    }
    if (first !== SPACE) word = mix(word, first);
    else if (start > 0) {
      add(word);
      add(mix(mix(previous, SPACE), word));
      [word, previous] = [1, word];
    }
  }
  return Int32Array.from(found);
}
