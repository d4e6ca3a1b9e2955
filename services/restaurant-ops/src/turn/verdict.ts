import { answer, type Context } from "@ops-copilot/agent";
import { type Action, type Finding, formatMoney, type Language, type Line, linesOf, own } from "@ops-copilot/schemas";
import { type Edit, mentionOf, priceEdit } from "../reading/edit.ts";
import { changesOf } from "./pending.ts";
import { fitsInNote, noteState, type State } from "./state.ts";
import { describeActions, listed, paragraphs, priceKind, wording } from "./wording.ts";

const FAILURES_SHOWN = 10;

function explain({ name, value }: Line, finding: Finding | undefined, language: Language) {
  const say = wording[language];
  const money = (satang: number) => formatMoney(satang, language);
  const reasons = (finding?.problems ?? []).map(({ criterion, problem, percent, limit = 0 }) => {
    const label = own(say.criteria, criterion) ?? criterion;
    if (problem === "unmet" || problem === "unchecked") return say[problem](label);
    return say[problem](percent === undefined ? "" : `${percent}%`, label, money(limit));
  });
  const nearest = finding?.nearest !== undefined && say.nearest(money(finding.nearest));
  return paragraphs(`${name} ${money(Number(value))}: ${reasons.join(", ")}`, nearest);
}

/** Tells the merchant what the verifier made of the proposal, and offers to go on with the lines that passed. */
export function answerVerdict(action: Action, state: State, language: Language, context: Pick<Context, "note">) {
  const say = wording[language];
  const { verdict } = action;
  if (verdict?.pass) {
    return answer("answered", paragraphs(say.submitted(describeActions([action], language)), state.remark), {
      submit: true,
    });
  }
  const failedIds = new Set(verdict?.failed_lines);
  const lines = linesOf(action, priceKind);
  const failed = lines.filter(({ id }) => failedIds.has(id));
  const findingOf = (line: Line) => verdict?.findings.find((finding) => finding.line === line.id);
  const reasons = listed(failed, (line) => explain(line, findingOf(line), language), language, FAILURES_SHOWN);
  const refusal = paragraphs(say.failed, reasons, state.remark);
  const passed = changesOf(action).filter(({ item }) => !failedIds.has(item));
  const restaurant = String(action.payload.restaurant_id);
  const unpriced = failed.slice(0, FAILURES_SHOWN).map(({ id }): Edit => ({ act: "price", dishes: [mentionOf(id)] }));
  if (passed.length === 0 || failed.length === 0) {
    const edits = state.edits.length > 0 ? state.edits : unpriced;
    noteState(context, "The proposal failed verification.", { restaurant, edits });
    return answer("refused", refusal);
  }
  // A rest too long to keep is worked out again from the request.
  const rests = [passed.map(priceEdit), state.edits.map((edit) => ({ ...edit, passingOnly: true }))];
  const offer = rests
    .filter((rest) => rest.length > 0)
    .map((rest): State => ({ restaurant, edits: [...rest, ...unpriced], asked: "rest" }))
    .find(fitsInNote);
  noteState(
    context,
    `${failed.length} of ${lines.length} lines failed verification.`,
    offer ?? { restaurant, edits: [] },
  );
  return answer("needs_input", paragraphs(refusal, (offer ? say.goOn : say.resend)(passed.length)));
}
