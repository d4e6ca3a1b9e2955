/** Example messages, written with a bar or a line break between them. */
export const phrases = (list: string) => list.split(/[|\n]/).flatMap((phrase) => phrase.trim() || []);
