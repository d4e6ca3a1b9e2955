import { answer, askTriage } from "@ops-copilot/agent";
import { orderNumbers, retracts } from "@ops-copilot/language";
import { type Action, type Answer, type Command, OrderQuery, type Outcome, own, UNKNOWN } from "@ops-copilot/schemas";
import { Kind } from "../kinds.ts";
import { readClaim } from "../reading/claim.ts";
import * as signs from "../reading/signs.ts";
import { cancelErrand } from "./cancel.ts";
import { type Chat, Draft, type Errand, endRequest, handToPerson, openAction, refuse, withdraw } from "./chat.ts";
import { askTriageAfterNote, isFigureForNote, noteContinued, noteErrand, noteRetracted, withLastNote } from "./note.ts";
import { refundErrand } from "./refund.ts";
import { whichOrder } from "./which-order.ts";

const errands: Record<Kind, Errand> = {
  "order.cancel": cancelErrand,
  "order.refund_items": refundErrand,
  "order.set_note": noteErrand,
};

const kindOfIntent: Record<string, Kind> = {
  cancellation: "order.cancel",
  missing_item: "order.refund_items",
  wrong_item: "order.refund_items",
  delivery_note: "order.set_note",
};

/** Words by which a customer says that they do not want each kind of change. */
const declines: Record<Kind, (words: string) => boolean> = {
  "order.cancel": (words) => signs.keepsOrder(words) && !signs.tellsOrdersApart(words),
  "order.refund_items": signs.dropsRefund,
  "order.set_note": signs.needsNoNote,
};

/** No note or claim is this long, and the hub keeps only so much for an owner. */
const LONGEST_REQUEST = 4_000;
const LONGEST_ORDER_REPLY = 20;

const unchanged = (chat: Chat) => endRequest("answered", chat.say.unchanged(), chat);

/** The turn after the verifier has spoken. `submit` asks the hub to seek an approval. */
function answerVerdict({ kind, payload, verdict }: Action, chat: Chat) {
  const order = String(payload.order_id);
  if (!verdict?.pass) return endRequest("refused", chat.say.not_verified({ order }), chat);
  const word = kind === "order.cancel" ? chat.say.cancel_waiting : chat.say.refund_waiting;
  return answer("answered", word({ order, amount: Number(payload.amount) }), { submit: true });
}

async function runCommand({ name, input }: Command, chat: Chat) {
  const errand = errands[Kind.parse(name)];
  const { order_id } = OrderQuery.parse(input);
  const order = await chat.tools.get_order({ order_id });
  const { say, turn } = chat;
  if (!order)
    return endRequest(
      "refused",
      say[turn.operator ? "staff_unknown_order" : "unknown_order"]({ order: order_id }),
      chat,
    );
  if (turn.operator && openAction(chat, errand.kind, order_id))
    return answer("refused", say.staff_still_open({ order: order_id }));
  const cause = errand.obstacle(order, chat);
  return cause ? refuse(errand, order, cause, chat) : errand.command(order, input, chat);
}

/** Takes a request one step on: finds its order, checks the policy, and lets its errand ask, read back or propose. */
async function advanceDraft(draft: Draft, chat: Chat): Promise<Outcome> {
  const errand = errands[draft.kind];
  const chosen = await whichOrder(errand, draft, chat);
  const order = "order" in chosen ? chosen.order : undefined;
  const isCharge = signs.chargedTwice(draft.unread);
  // A double charge or a new address needs a person, unless it is only the reason given for cancelling.
  if (errand !== cancelErrand && (isCharge || signs.changesAddress(draft.unread))) {
    const text = order ? chat.say.order_needs_person({ order: order.order_id }) : chat.say.needs_person();
    if (isCharge) return handToPerson("refund", "The customer was charged twice.", text, chat, order);
    return handToPerson("change_order", "The customer wants another address.", text, chat, order);
  }
  if (!("order" in chosen)) return chosen;

  const cause = errand.obstacle(chosen.order, chat);
  if (cause) return refuse(errand, chosen.order, cause, chat);
  return errand.converse(chosen.order, { ...draft, order_id: chosen.order.order_id, isGuess: chosen.isGuess }, chat);
}

function onChoice(values: string[], draft: Draft, chat: Chat) {
  if (!values.includes("no"))
    return advanceDraft({ ...draft, page: values.includes("more") ? (draft.page ?? 0) + 1 : 0 }, chat);
  const waiting = draft.kind === "order.cancel" && openAction(chat, draft.kind, draft.order_id);
  return waiting ? withdraw(waiting, chat) : unchanged(chat);
}

/** What follows if the message takes back the request being asked about, or one that waits for approval. */
function takeBack(words: string, draft: Draft | undefined, chat: Chat) {
  const { open_actions, conversation_id } = chat.turn;
  const { wanted } = orderNumbers(words);
  const isRetracted = retracts(words);
  const isDeclined = (kind: string) => own(declines, kind)?.(words) === true;
  const isUnclear = (kind: string) => kind === "order.cancel" && !isDeclined(kind) && signs.saysCancel(words);
  const isAskedHere = (action: Action) => action.conversation_id === conversation_id && !action.operator;
  const meant = open_actions
    .filter(
      ({ kind, payload }) =>
        kind !== "order.set_note" && (wanted.length === 0 || wanted.includes(String(payload.order_id))),
    )
    .filter((action) => isDeclined(action.kind) || (isRetracted && !draft && isAskedHere(action)))
    .sort((a, b) => b.created_at.localeCompare(a.created_at))[0];
  if (meant && isUnclear(meant.kind)) {
    return advanceDraft({ kind: "order.cancel", unread: "", order_id: String(meant.payload.order_id) }, chat);
  }
  if (meant) return withdraw(meant, chat);
  return draft && (isDeclined(draft.kind) || (isRetracted && !isUnclear(draft.kind))) ? unchanged(chat) : undefined;
}

/** Whether free text plainly goes on with the open question, so that triage need not read it. */
async function continues(words: string, { kind, asked, order_id }: Draft, chat: Chat) {
  if (asked === "note") return !signs.asksSomething(words);
  if (asked === "order") return words.length <= LONGEST_ORDER_REPLY && orderNumbers(words).wanted.length === 1;
  if (kind === "order.set_note") return isFigureForNote(words, chat);
  if (kind !== "order.refund_items" || order_id === undefined) return false;
  if (signs.asksRefund(words) && !signs.asksSomething(words)) return true;
  const order = await chat.tools.get_order({ order_id });
  const claim = order && readClaim(words, order.lines, false);
  return claim !== undefined && claim.claimed.length + claim.received.length > 0;
}

export async function takeTurn(chat: Chat, fallback: () => Answer): Promise<Outcome> {
  const { verified, command, answer, question, state, intent, messages } = chat.turn;
  if (verified) return answerVerdict(verified, chat);
  if (command) return runCommand(command, chat);

  const openDraft = question || answer ? Draft.safeParse(state).data : undefined;
  const kind = own(kindOfIntent, intent ?? "");
  if (answer && openDraft && !answer.values.includes(intent ?? "")) return onChoice(answer.values, openDraft, chat);

  const words = messages.join("\n").slice(0, LONGEST_REQUEST);
  const retracted = noteRetracted(words, chat);
  if (retracted) return advanceDraft(retracted, chat);
  // Whoever picks an intent from a list wants it, whatever their words seemed to say.
  const taken = answer ? undefined : takeBack(words, openDraft, chat);
  if (taken) return taken;
  const draft = openDraft ?? noteContinued(words, chat);
  if (draft && (kind === draft.kind || intent === UNKNOWN || (!intent && (await continues(words, draft, chat)))))
    return advanceDraft({ ...draft, unread: [draft.unread, words].join("\n").trim().slice(-LONGEST_REQUEST) }, chat);
  // Someone who says thanks or hello before saying yes may believe that it is done.
  if (openDraft?.asked === "yes" && (intent === "thanks" || intent === "greeting"))
    return advanceDraft(openDraft, chat);
  if (!intent && draft?.kind === "order.set_note") return askTriageAfterNote(words, draft, chat);
  if (!kind) return intent ? withLastNote(fallback(), chat) : askTriage();
  const tellsOfPastRefund = kind === "order.refund_items" && signs.gotRefund(words) && !/\bbut\b|แต่/i.test(words);
  if (!answer && (tellsOfPastRefund || declines[kind](words))) return unchanged(chat);
  return advanceDraft({ kind, unread: words, isWrongItem: intent === "wrong_item" }, chat);
}
