import { fold, isBoundary, isDigit, isLatin, keyOf, type Letters, lettersOf } from "./letters.ts";
import type { Names } from "./names.ts";
import { DIGITS, hundredths, numberWords } from "./numbers.ts";
import { emptyTrie, insert, matchesAt } from "./trie.ts";
import { pictures, vocabulary, type WordRole } from "./vocabulary.ts";

export type Role = WordRole | "amount" | "dish" | "part" | "unknown";

export interface Token {
  role: Role;
  text: string;
  /** Whether a space stood before it. */
  spaced: boolean;
  /** An amount, in hundredths. */
  value?: number;
  /** The items that a dish may be, and whether it is safe to take the only one. */
  ids?: string[];
  sure?: boolean;
}

type Meaning = Pick<Token, "value" | "ids" | "sure"> & { roles: Role[] };

const words = emptyTrie<Meaning>();
/** Only words that ask for a change are read through a typo: "might" must never become "right". */
const misspellable = emptyTrie<Meaning>();
const FORGIVING: Role[] = ["set", "up", "down", "price", "please", "cancel", "oops", "soldOut", "onSale", "percent"];
for (const { phrase, roles } of vocabulary) {
  const key = keyOf(fold(phrase));
  insert(words, key, { roles });
  if (/^[a-z]+$/.test(phrase) && roles.every((role) => FORGIVING.includes(role))) insert(misspellable, key, { roles });
}
for (const { phrase, value } of numberWords) insert(words, phrase, { roles: ["amount"], value });

/** What each reading costs. The cheapest way through a message has the fewest tokens, so the longest names. */
const COST = { dish: 99, word: 100, stretch: 5, part: 110, slip: 115, guess: 260, unknown: 1_000 };

function* readingsAt(letters: Letters, start: number, names: Names, loosely: boolean) {
  const reading = (end: number, cost: number, meaning: Meaning) => ({ start, end, cost, meaning });
  for (const { end, values, stretched, typo } of matchesAt(names.whole, letters, start, loosely)) {
    const cost = COST.dish + stretched * COST.stretch + (typo ? COST[typo] - COST.word / 2 : 0);
    yield reading(end, cost, { roles: ["dish"], ids: values, sure: typo !== "guess" });
  }
  for (const { end, values, stretched } of matchesAt(words, letters, start, false)) {
    for (const meaning of values) yield reading(end, COST.word + stretched * COST.stretch, meaning);
  }
  if (loosely) {
    for (const { end, values, stretched } of matchesAt(names.parts(), letters, start, false)) {
      if (!stretched) yield reading(end, COST.part, { roles: ["part"], ids: values });
    }
    for (const { end, values, typo } of matchesAt(misspellable, letters, start, true)) {
      const oneWord = !letters.gaps.slice(start + 1, end).includes(true);
      if (typo === "slip" && oneWord) for (const meaning of values) yield reading(end, COST.guess, meaning);
    }
  }
  let end = start + 1;
  if (isDigit(letters.text[start])) {
    DIGITS.lastIndex = start;
    const digits = DIGITS.exec(letters.text)?.[0] ?? "";
    // The letters have lost their spaces, so "90, 70" looks like one number.
    while (end < start + digits.length && !letters.gaps[end]) end++;
    if (!isDigit(letters.text[end - 1])) end--;
    const value = hundredths(letters.text.slice(start, end));
    if (value !== undefined) yield reading(end, COST.word, { roles: ["amount"], value });
  } else while (!isBoundary(letters, end)) end++;
  if (letters.text[start] === "\t") yield reading(start + 1, 0, { roles: [] });
  else yield reading(end, COST.unknown * (end - start), { roles: ["unknown"] });
}

function cheapest(letters: Letters, names: Names, loosely: boolean): Token[] {
  const best: { start: number; total: number; meaning: Meaning }[] = [{ start: 0, total: 0, meaning: { roles: [] } }];
  for (let at = 0; at < letters.text.length; at++) {
    const here = best[at];
    if (!here) continue;
    for (const { start, end, cost, meaning } of readingsAt(letters, at, names, loosely)) {
      const total = here.total + cost;
      const rival = best[end];
      if (!rival || total < rival.total) best[end] = { start, total, meaning };
      // One typo can lie between two names.
      else if (total === rival.total && start === rival.start && rival.meaning.ids && meaning.ids) {
        rival.meaning = { ...meaning, ids: [...new Set([...rival.meaning.ids, ...meaning.ids])] };
      }
    }
  }
  const tokens: Token[] = [];
  for (let end = letters.text.length, step = best[end]; step && end > 0; end = step.start, step = best[end]) {
    const { roles, ...rest } = step.meaning;
    const [text, spaced] = [letters.text.slice(step.start, end), letters.gaps[step.start] ?? false];
    for (const role of roles.toReversed()) tokens.push({ role, text, spaced, ...rest });
  }
  return tokens.reverse();
}

const isName = (token?: Token) => token?.role === "dish" || token?.role === "part";
const SURE_LETTERS = 5;
/** Each part of a name may cost a pass over the menu. */
const MOST_PARTS = 24;

/** "prawn pad thai" and "tom yum" are each one dish: the one whose name holds all of their pieces. */
function joinParts(tokens: Token[], names: Names) {
  const joined: Token[] = [];
  let pieces: string[] = [];
  for (const token of tokens) {
    const linked = ["with", "it"].includes(joined.at(-1)?.role ?? "") && isName(joined.at(-2));
    const before = joined.at(linked ? -2 : -1);
    if (isName(token) && before && isName(before) && (token.role === "part" || before.role === "part")) {
      const longer = [...pieces, token.text];
      const among = (before.role === "part" ? before : token).ids ?? [];
      const ids = among.filter((id) => names.shareOf(id, longer) > 0);
      if (ids.length > 0) {
        if (linked) joined.pop();
        pieces = longer;
        Object.assign(before, { role: "part", text: pieces.join(" "), ids });
        continue;
      }
    }
    if (isName(token)) pieces = [token.text];
    joined.push(token);
  }
  return joined.map((token): Token => {
    if (token.role !== "part") return token;
    const share = names.shareOf(token.ids?.[0] ?? "", token.text.split(" "));
    return { ...token, role: "dish", sure: share >= 0.5 && token.text.length >= SURE_LETTERS };
  });
}

/** Spells out what layout and signs say: a list's bullets go, and a sign before a number is a direction. */
function spellOut(message: string) {
  const listed = /\n/.test(message) ? message.replace(/^ *(?:\d{1,4}[.)]|-) +(?=\D)/gm, "") : message;
  return fold(pictures.reduce((text, [picture, word]) => text.replace(picture, word), listed))
    .replace(/\+ ?(?=฿?\d)/g, " plus ")
    .replace(/(?<=^| )-(?=฿?\d)/g, " minus ")
    .replace(/ - (?!฿?\d)/g, " , ")
    .replace(/(?<=[ก-๎] ?)5{3,}\+?$/, (laugh, at: number, text: string) => (/\d/.test(text.slice(0, at)) ? "" : laugh));
}

/** Splits a message into numbers, dishes and known words. Parts of names and typos are tried only if that fails. */
export function tokenize(message: string, names: Names): Token[] {
  const letters = lettersOf(spellOut(message));
  const exact = cheapest(letters, names, false);
  if (!hasRole(exact, "unknown")) return exact;
  const loose = cheapest(letters, names, true);
  return loose.filter(({ role }) => role === "part").length > MOST_PARTS ? exact : joinParts(loose, names);
}

export const hasRole = (tokens: Token[], ...roles: Role[]) => tokens.some(({ role }) => roles.includes(role));

export const isEnglish = (token?: Token) => isLatin(token?.text[0]);
