/** A regular expression's source for any of these, each of which may itself hold alternatives. */
export const anyOf = (...sources: string[]) => `(?:${sources.join("|")})`;

/** The same, as whole words. Thai has no word boundaries. */
export const english = (...sources: string[]) => `\\b${anyOf(...sources)}\\b`;

/** As `matchAll`, which would read the whole of the pattern's source again at each call. `pattern` is global, and never matches nothing. */
export function matchesOf(pattern: RegExp, text: string) {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
