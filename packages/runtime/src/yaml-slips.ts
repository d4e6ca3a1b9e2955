import { type Document, isCollection, visit } from "yaml";

const CUT =
  'this # starts a comment, which cuts the text short. Put quotes around the text, or start a comment with "# "';
const NO_BREAK = "a no-break space follows the key's colon. Type an ordinary space in its place";

/** Whether `rest`, which YAML takes for a comment, may be more of the text `kept`. */
type MayBeText = (rest: string, kept: string) => boolean;

/** An ordinary comment starts with "# ". So does the rest of "press # for help" and of "order # 4821". */
const mayBeProse: MayBeText = (rest, kept) =>
  !/^#+\s+\S/.test(rest) ||
  /(\bpress|\bdial|กด)$/i.test(kept) ||
  (/^# \d/.test(rest) && /(\border|ออเดอร์)$/i.test(kept));

/** The first place where YAML reads unquoted text otherwise than its writer may have meant. */
export function findSlip(text: string, document: Document, mayBeText = mayBeProse) {
  const lineUpTo = (offset: number) => text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  let slip: { offset: number; message: string } | undefined;
  visit(document, {
    Scalar(_, { type, range, value, source = "" }, path) {
      if (type !== "PLAIN" || !range || (typeof value !== "string" && source !== "")) return;
      const [start, end] = range;
      const [, gap = "", rest] = /^([ \t]*(?:\n[ \t]*)?)(#.*)/.exec(text.slice(end)) ?? [];
      const offset = end + gap.length;
      const holder = path.findLast(isCollection);
      // A line of its own goes on with the text only if it is indented past the text's key or dash.
      const follows = () =>
        !gap.includes("\n") ||
        (source !== "" && !holder?.flow && lineUpTo(offset).length > lineUpTo(holder?.range?.[0] ?? 0).length);
      if (/^[\w.]+:\u00a0/.test(source) && /^[ -]*$/.test(lineUpTo(start))) slip = { offset: start, message: NO_BREAK };
      else if (rest && follows() && mayBeText(rest, source)) slip = { offset, message: CUT };
      return slip && visit.BREAK;
    },
  });
  return slip;
}
