import { isBoundary, isLatin, isMark, isThai, type Letters } from "./letters.ts";

export interface Trie<T> {
  next: Map<string, Trie<T>>;
  values?: T[];
}

export const emptyTrie = <T>(): Trie<T> => ({ next: new Map() });

export function insert<T>(trie: Trie<T>, key: string, value: T) {
  let node = trie;
  for (const letter of key.split("")) {
    const child = node.next.get(letter) ?? emptyTrie();
    node.next.set(letter, child);
    node = child;
  }
  node.values ??= [];
  if (node.values.at(-1) !== value) node.values.push(value);
}

/** A `slip` is two letters swapped, one left out, or a wrong mark. A `guess` may be another word: ไข่ for ไก่. */
type Typo = "slip" | "guess";

interface Match<T> {
  end: number;
  values: T[];
  stretched: number;
  typo?: Typo;
}

/** In a shorter word, one wrong letter leaves too little to go on. */
const SHORTEST_WITH_TYPO = 5;

const isLetter = (letter?: string) => isLatin(letter) || isThai(letter);

/** Every key that starts at `start`, with stretched letters and, if asked, one typo. */
export function matchesAt<T>(trie: Trie<T>, letters: Letters, start: number, withTypo: boolean) {
  const { text, gaps } = letters;
  const found: Match<T>[] = [];

  function walk(node: Trie<T> | undefined, at: number, stretched: number, typo?: Typo) {
    if (!node) return;
    if (node.values && isBoundary(letters, at) && (!typo || at - start >= SHORTEST_WITH_TYPO)) {
      found.push({ end: at, values: node.values, stretched, typo });
    }
    const letter = text.charAt(at);
    walk(node.next.get(letter), at + 1, stretched, typo);
    if (at === start) return;
    if (letter === text[at - 1] && isLetter(letter) && !node.next.has(letter)) {
      let after = at;
      while (text[after] === letter && !gaps[after]) after++;
      if (after > at) walk(node, after, stretched + 1, typo);
    }
    if (!withTypo || typo) return;
    for (const [meant, child] of node.next) {
      if (!isLetter(meant) || meant === letter) continue;
      // Without its last letter, "Set A" is any set.
      walk(child, at, stretched, isLatin(meant) && child.values && meant !== "s" ? "guess" : "slip");
      if (!isLetter(letter)) continue;
      walk(child, at + 1, stretched, isMark(meant) && isMark(letter) ? "slip" : "guess");
      if (meant === text[at + 1]) walk(child.next.get(letter), at + 2, stretched, "slip");
    }
    if (isLetter(letter) && !gaps[at])
      walk(node, at + 1, stretched, isMark(letter) || letter === "s" ? "slip" : "guess");
  }

  // A run of one letter is entered only at its ends, or a long one would be walked once for each of its letters.
  if (text[start] !== text[start - 2] || text[start] !== text[start - 1] || text[start] !== text[start + 1]) {
    walk(trie, start, 0);
  }
  return found;
}
