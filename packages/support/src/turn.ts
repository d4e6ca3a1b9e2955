import type { createFallback } from "@ops-copilot/language";
import {
  ASKED_FOR_PERSON,
  type Catalogue,
  type Choice,
  type Contract,
  type FoundOrder,
  type Handoff,
  PERSON,
  type Turn,
} from "@ops-copilot/schemas";
import type { ActionWording, Say } from "@ops-copilot/wording";
import type { Library } from "./answers/search.ts";
import type { supportMessages } from "./messages.ts";

export const ORDER_STATUS = "order_status";
export const WATCH_ORDER = "watch_order";
export const QUESTION = "question";

const QUESTION_CHARACTERS = 2_000;

/** What the look-ups under way, or the open question, are for. With none, they are for a plain report. */
export type Job = {
  intent: string;
  /** The model asked to word an opening sentence. */
  explain?: true;
  /** The order came from the chat's context, which may be wrong. */
  hinted?: true;
  /** An added delegate has been called, so the results are its own. */
  called?: true;
  /** The user described an order, so those that were looked up are offered as choices. */
  choosing?: true;
};

export type ReportedOrder = Pick<FoundOrder, "order_id" | "status" | "late">;

/** What the hub keeps for the lead between turns. It holds none of the user's words. */
export type State = {
  job?: Job;
  /** The orders of the last report, in its order, and the chat's context at the time. */
  reported?: { orders: ReportedOrder[]; context?: string };
  /** The written answers that `more` would offer next. */
  moreAnswers?: string[];
  /** A watch was promised, and the user has not stopped it. */
  isWatching?: true;
  /** Once the user has stopped the updates, only these orders are still watched. */
  watchedSinceStop?: string[];
};

/** A turn, with all that the lead needs to take it. */
export interface SupportTurn extends Turn {
  state: State;
  say: Say<typeof supportMessages>;
  fill: ActionWording["fill"];
  fallback: ReturnType<typeof createFallback>;
  catalogue: Catalogue;
  library: Library;
}

export type Delegated = NonNullable<Turn["delegated"]>;

export const textOf = ({ messages }: Turn) => messages.join("\n");

/** The user's own words, as long as a contract may carry them. */
export const wordsOf = (turn: Turn) => textOf(turn).slice(-QUESTION_CHARACTERS);

/** A plain report keeps no job, which spares the commonest flow a stored event. */
export const delegate = ({ state }: SupportTurn, contracts: Contract[], job?: Job) => ({
  type: "delegate" as const,
  contracts,
  ...((job || state.job) && { state: { ...state, job } }),
});

export const personChoice = ({ say }: SupportTurn): Choice => ({ value: ASKED_FOR_PERSON, label: say.person() });

export const toPerson = (reason: string, more?: Partial<Handoff>): Handoff => ({
  type: "handoff",
  to: PERSON,
  reason,
  ...more,
});
