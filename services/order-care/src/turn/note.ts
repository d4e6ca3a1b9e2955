import { askTriage } from "@ops-copilot/agent";
import { normalize, orderNumbers, readAnswer, retracts } from "@ops-copilot/language";
import { type Answer, NOTE_CHARACTERS, NoteCommand, type Outcome, UNKNOWN } from "@ops-copilot/schemas";
import { z } from "zod";
import { isOpen, type Order } from "../order.ts";
import { noteObstacle } from "../policy.ts";
import { noteChange } from "../proposals.ts";
import { joinFragments, readNote } from "../reading/note.ts";
import { asksRefund, asksSomething, corrects, saysCancel } from "../reading/signs.ts";
import {
  ask,
  type Chat,
  confirm,
  type Draft,
  type Errand,
  endRequest,
  paragraphs,
  personChoice,
  propose,
} from "./chat.ts";

const SEPARATOR = " / ";

const charactersLeftIn = ({ note }: Order) =>
  Math.max(0, NOTE_CHARACTERS - (note ? note.length + SEPARATOR.length : 0));

const proposalFor = (order: Order, added: string, { orderName }: Chat) =>
  noteChange(order, orderName({ order: order.order_id }), order.note ? order.note + SEPARATOR + added : added);

/** Notes that differ only in case, spacing or a full stop are the same note. */
const comparable = (note: string) =>
  ["", ...note.split(SEPARATOR).map((part) => normalize(part).replace(/[\s!]|\.(?!\d)/g, "")), ""].join(SEPARATOR);

const presentAlready = (order: Order, added: string, chat: Chat) =>
  order.note && comparable(order.note).includes(comparable(added))
    ? endRequest("answered", chat.say.note_present({ order: order.order_id }), chat)
    : undefined;

const askForNote = (text: string, { kind, order_id }: Draft, chat: Chat) =>
  ask(text, { kind, order_id, unread: "", asked: "note" }, [
    { value: "no", label: chat.say.no_note() },
    personChoice(chat),
  ]);

/** What is kept once a note is proposed, in case the next message adds to it or takes it back. */
const Written = z.object({ order_id: z.string(), written: z.string() });

const remembering = (outcome: Outcome, order_id: string, written: string) =>
  outcome.type === "propose" ? { ...outcome, state: { order_id, written } } : outcome;

const justWritten = ({ turn }: Chat) =>
  turn.question?.choices.some(({ value }) => value === "undo") ? Written.safeParse(turn.state).data : undefined;

const YES_OR_NO = { choices: ["yes", "no"].map((value) => ({ value, label: value })) };

/** People write in fragments, so a statement straight after a note was written may be the rest of it. */
export function noteContinued(words: string, chat: Chat): Draft | undefined {
  const last = justWritten(chat);
  if (!last || !readNote(words) || readAnswer(words, YES_OR_NO, false)) return undefined;
  if (chat.turn.intent !== noteErrand.intent && asksSomething(words)) return undefined;
  return { kind: "order.set_note", unread: "", order_id: last.order_id };
}

/** Asks triage about words that may be more of a note. If it finds another request, the user hears what the rider did not get. */
export function askTriageAfterNote(words: string, { note }: Draft, { say }: Chat): Outcome {
  const isRequest = [asksSomething, asksRefund, saysCancel].some((says) => says(words));
  const unsent = joinFragments([note, isRequest ? undefined : readNote(words)?.note].flatMap((part) => part ?? []));
  if (!unsent) return askTriage();
  const text = say.note_not_passed({ note: unsent });
  return {
    type: "handoff",
    intent: noteErrand.intent,
    text,
    reason: "It may be more of the note, or another request.",
  };
}

/** "Blue door, thanks" reads as thanks, and a bare "you're welcome" would pass for its receipt. */
export function withLastNote(reply: Answer, chat: Chat): Answer {
  const last = justWritten(chat);
  if (!last || reply.intent === UNKNOWN) return reply;
  return { ...reply, text: paragraphs(chat.say.note_last_passed({ note: last.written }), reply.text) };
}

/** A figure with at most one word before it: "081 234 5678", "code 4455". */
const LABELLED_FIGURE = /^(?:[a-z]{1,12}|[ก-๛]{1,10})?[ :]{0,2}\+?\d[\d /-]{2,20}$/;
const CALLS_IT_AN_ORDER = /order|ออ(?:ร์)?เดอ/;

/** Triage would take a phone number or a door code for an order's number. */
export async function isFigureForNote(words: string, { tools }: Chat) {
  const text = normalize(words);
  if (!LABELLED_FIGURE.test(text) || CALLS_IT_AN_ORDER.test(text)) return false;
  if ([asksSomething, asksRefund, saysCancel].some((says) => says(text))) return false;
  const [order_id] = orderNumbers(words).wanted;
  return order_id === undefined || !(await tools.get_order({ order_id }));
}

/** "Never mind", straight after a note was written, is about that note and not about the order. */
export function noteRetracted(words: string, chat: Chat): Draft | undefined {
  const last = justWritten(chat);
  if (!last || !retracts(words) || saysCancel(words)) return undefined;
  return { kind: "order.set_note", unread: "", order_id: last.order_id, retracted: last.written };
}

function removeNote(order: Order, note: string, draft: Draft, chat: Chat) {
  const { order_id } = order;
  if (!order.note || !(SEPARATOR + order.note).endsWith(SEPARATOR + note))
    return endRequest("answered", chat.say.unchanged(), chat);
  const rest = order.note.slice(0, -(SEPARATOR + note).length);
  const proposal = noteChange(order, chat.orderName({ order: order_id }), rest);
  return confirm(proposal, [note, rest], chat.say.confirm_note_removal({ order: order_id, note }), draft, chat);
}

export const noteErrand: Errand = {
  kind: "order.set_note",
  intent: "delivery_note",
  concerns: isOpen,
  obstacle: (order, { policy }) => noteObstacle(order, policy),
  refusal: "cannot_note",
  forAPerson: ["unsupported"],

  command(order, input, chat) {
    const { note } = NoteCommand.parse(input);
    const room = charactersLeftIn(order);
    if (note.length <= room) return presentAlready(order, note, chat) ?? propose(proposalFor(order, note, chat));
    return presentAlready(order, note, chat) ?? endRequest("refused", chat.say.note_too_long({ room }), chat);
  },

  converse(order, draft, chat) {
    if (draft.retracted && !draft.unread && !draft.note) return removeNote(order, draft.retracted, draft, chat);
    const read = readNote(draft.unread);
    const kept = read && corrects(draft.unread) ? undefined : draft.note;
    const note = joinFragments([kept, read?.note].filter((part) => part !== undefined));
    const { order_id } = order;
    if (!note) return askForNote(chat.say.what_note({ order: order_id }), draft, chat);
    const present = presentAlready(order, note, chat);
    if (present) return present;
    if (note.length > charactersLeftIn(order))
      return askForNote(chat.say.note_too_long({ room: charactersLeftIn(order) }), draft, chat);

    const proposal = proposalFor(order, note, chat);
    const outcome =
      read?.isPlain && !kept && !draft.isGuess
        ? propose(proposal)
        : confirm(
            proposal,
            note,
            chat.say.confirm_note({ order: order_id, note }),
            { ...draft, unread: "", note },
            chat,
          );
    return remembering(outcome, order_id, note);
  },
};
