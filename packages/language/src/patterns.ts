/** A regular expression's source for any of these, each of which may itself hold alternatives. */
export const anyOf = (...sources: string[]) => `(?:${sources.join("|")})`;

/** The same, as whole words. Thai has no word boundaries. */
export const english = (...sources: string[]) => `\\b${anyOf(...sources)}\\b`;
