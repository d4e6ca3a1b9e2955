import { Readable } from "node:stream";
import { type Action, type Catalogue, linesOf, subjectOf } from "@ops-copilot/schemas";
import { stringify } from "csv-stringify/sync";
import type { Parts } from "./parts.ts";

const columns = [
  ...["action_id", "hash", "kind", "subject", "state", "resource", "name", "before", "value"],
  ...["asked_by", "asked_at", "words", "approved_by", "approved_at", "rejected_by", "rejected_at"],
  ...["resolved_by", "resolved_at", "reason", "conversation_id"],
];

function rowsOf(catalogue: Catalogue, action: Action) {
  const { id, actor, created_at, approved, rejected, resolved } = action;
  const spec = catalogue.actions.get(action.kind)?.spec;
  // The record outlives an agent that has left the catalogue.
  const lines = spec ? linesOf(action, spec) : [{ id: "", name: "", before: "", value: action.payload }];
  return lines.map(({ id: resource, name, before, value }) => ({
    ...action,
    ...{ action_id: id, resource, name, before, value, asked_by: subjectOf(actor), asked_at: created_at },
    ...{ approved_by: approved?.by, approved_at: approved?.at, rejected_by: rejected?.by, rejected_at: rejected?.at },
    ...{ resolved_by: resolved?.by, resolved_at: resolved?.at },
  }));
}

export function auditCsv({ records, catalogue }: Parts) {
  async function* pages() {
    let after: string | undefined;
    do {
      const { items, next } = await records.actions({ limit: 200, after });
      const isFirst = after === undefined;
      // The byte-order mark lets Excel read Thai; escaping keeps users' text from running as a formula.
      const options = { columns, header: isFirst, bom: isFirst, escape_formulas: true, cast: { boolean: String } };
      yield Buffer.from(
        stringify(
          items.flatMap((action) => rowsOf(catalogue, action)),
          options,
        ),
      );
      after = next;
    } while (after);
  }
  return new Response(Readable.toWeb(Readable.from(pages())) as ReadableStream, {
    headers: { "content-type": "text/csv; charset=utf-8", "content-disposition": 'attachment; filename="audit.csv"' },
  });
}
