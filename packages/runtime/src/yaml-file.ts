import { readFileSync } from "node:fs";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { SetupError } from "./settings.ts";
import { findSlip } from "./yaml-slips.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });

function readText(setting: string, path: string) {
  try {
    return utf8.decode(readFileSync(path));
  } catch (error) {
    const why =
      error instanceof TypeError
        ? "must be saved as UTF-8"
        : `cannot be read (${(error as NodeJS.ErrnoException).code})`;
    throw new SetupError(`${setting}: ${path} ${why}`);
  }
}

/** One of the company's own files, checked by its schema. An error names the line at fault. */
export function readYamlFile<Schema extends z.ZodType>(
  setting: string,
  path: string,
  schema: Schema,
): z.output<Schema> {
  const lineCounter = new LineCounter();
  // The parser takes a lone CR for text, so a file that starts with a comment would read as empty.
  const text = readText(setting, path).replace(/\r\n?/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const wrongAt = (offset: number, message: string) =>
    new SetupError(`${setting}: ${path}, line ${lineCounter.linePos(offset).line}: ${message}`);

  /** Where a field starts or, if it is missing, whatever should hold it. */
  function offsetOf(field: PropertyKey[]): number {
    if (field.length === 0) return 0;
    const holder = document.getIn(field.slice(0, -1), true);
    const key =
      isMap(holder) && holder.items.find((pair) => isScalar(pair.key) && pair.key.value === field.at(-1))?.key;
    const node = key || document.getIn(field, true);
    return isNode(node) && node.range ? node.range[0] : offsetOf(field.slice(0, -1));
  }

  const slip = findSlip(text, document);
  if (slip) throw wrongAt(slip.offset, slip.message);
  const [syntax] = document.errors;
  if (syntax) throw wrongAt(syntax.pos[0], syntax.message);
  const parsed = schema.safeParse(document.toJS() ?? undefined);
  if (parsed.success) return parsed.data;
  const { path: field, message, ...issue } = parsed.error.issues[0] as z.core.$ZodIssue;
  const stray = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  throw wrongAt(offsetOf([...field, ...stray]), field.length > 0 ? `${field.join(".")}: ${message}` : message);
}
