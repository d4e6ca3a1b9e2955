import { normalize } from "@ops-copilot/language";

/** Text without its spaces, since people put them anywhere or nowhere. `gaps[i]` says that one stood before letter i. */
export interface Letters {
  text: string;
  gaps: boolean[];
}

/** The spelling in which messages, names and the vocabulary meet. */
export const fold = (text: string) =>
  normalize(text)
    .replace(/(?<=[a-z])[\u0300-\u036f]|'/g, "")
    .replace(/[à-ÿ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replaceAll("&", " and ")
    .replace(/[\n;。]/g, " . ")
    .replace(/\.{2,}|(?<=[\p{L}\p{M}])-(?=\p{L})|["()[\]*~_^•·]|\p{So}|\p{Sk}/gu, " ")
    .trim();

export function lettersOf(folded: string): Letters {
  // "set 1 20" is not "set 120", so the space between two digits stays.
  const words = folded.replace(/(?<=\d) +(?=\d)/g, "\t").split(" ");
  const gaps = words.flatMap((word) => Array.from({ length: word.length }, (_, index) => index === 0));
  return { text: words.join(""), gaps };
}

export const keyOf = (folded: string) => folded.replace(/(?<=\d) +(?=\d)/g, "\t").replaceAll(" ", "");

export const isLatin = (letter = "") => letter >= "a" && letter <= "z";
export const isDigit = (letter = "") => letter >= "0" && letter <= "9";
export const isThai = (letter = "") => letter >= "ก" && letter <= "๎";
export const isMark = (letter = "") => /[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]/.test(letter);

/** Whether a word may end before letter `at`: never inside a Latin word or a number, or before a Thai mark. */
export function isBoundary({ text, gaps }: Letters, at: number) {
  if (gaps[at] || at >= text.length) return true;
  const [before, after] = [text[at - 1], text[at]];
  if (isLatin(before)) return !isLatin(after);
  if (isDigit(before)) return !isDigit(after) && !((after === "." || after === ",") && isDigit(text[at + 1]));
  return !isMark(after);
}
