/** A regular expression's source for any of these, each of which may itself hold alternatives. */
export const anyOf = (...sources: string[]) => `(?:${sources.join("|")})`;
