import type { Item } from "../menu.ts";
import { fold, keyOf } from "./letters.ts";
import { emptyTrie, insert, type Trie } from "./trie.ts";

const thaiWords = new Intl.Segmenter("th", { granularity: "word" });

const wordsOf = (name: string) =>
  name
    .split(/[^\p{L}\p{M}]+/u)
    .flatMap((run) => (/[ก-๎]/.test(run) ? Array.from(thaiWords.segment(run), ({ segment }) => segment) : run))
    .flatMap((word) => (word.endsWith("s") ? [word, word.slice(0, -1)] : word))
    .filter((word) => word.length > 1);

/** A menu's items by what people call them. */
export function indexNames(items: Item[]) {
  const whole = emptyTrie<string>();
  const spellings = new Map<string, string[]>();
  for (const { id, names, aliases } of items) {
    const folded = [...Object.values(names), ...aliases].map(fold);
    spellings.set(id, folded);
    for (const name of [...folded, fold(id)]) {
      // A bare number is an amount, whatever an item is called.
      if (!/\p{L}/u.test(name)) continue;
      insert(whole, keyOf(name), id);
      insert(whole, keyOf(name.replace(/[^\p{L}\p{M}\d]/gu, " ")), id);
    }
  }

  let parts: Trie<string> | undefined;
  return {
    whole,
    /** The single words of names. Most messages never need them. */
    parts() {
      if (parts) return parts;
      parts = emptyTrie();
      for (const [id, names] of spellings) for (const word of names.flatMap(wordsOf)) insert(parts, word, id);
      return parts;
    },
    /** How much of one of the item's names these pieces make up, from 0 if it lacks any of them to 1. */
    shareOf(id: string, pieces: string[]) {
      const keys = (spellings.get(id) ?? []).map(keyOf).filter((key) => pieces.every((piece) => key.includes(piece)));
      return Math.max(0, ...keys.map((key) => pieces.join("").length / key.length));
    },
  };
}
export type Names = ReturnType<typeof indexNames>;
