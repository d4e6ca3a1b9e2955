import { answer } from "@ops-copilot/agent";
import { anyOf, isBareStop, mentionsStopping, normalize } from "@ops-copilot/language";
import {
  type Answer,
  type CheckLater,
  contractFor,
  type FoundOrder,
  type Outcome,
  orderTrackingManifest,
} from "@ops-copilot/schemas";
import { type Delegated, type SupportTurn, textOf, WATCH_ORDER } from "../turn.ts";
import { foundIn, isOpen } from "./look-ups.ts";
import { askWhichOrder, lookUpOrdersMeant } from "./meant.ts";
import { arrivalOf, describeOrder, inOneLine, latenessOf, numbered, report } from "./report.ts";
import { answerStatus } from "./status.ts";

const NEAR_MINUTES = 5;
/** An estimate that slips by less than this is no news. */
const SLIP_MINUTES = 5;
export const watchLimits = { orders: 5, checks: 60, failuresInARow: 5, overdueSeconds: 2 * 3_600 };
/** The next check comes after a share of the time that is left, so that few are made while an order is far off. */
const PAUSE = { shareOfEta: 1 / 8, withNoEta: 120, shortest: 30, perCheck: 3, longest: 6 * 3_600 };

const TELL_ME_LATER = new RegExp(
  anyOf(
    "\\b(?:(?:tell|text|message|notify|alert|ping|warn|remind|update) (?:me|us)|let (?:me|us) know|lmk) (?:when|once|as soon as)\\b",
    "(?:ใกล้ ?ๆ? ?(?:จะ)?ถึง|ถึงแล้ว)(?:แล้ว)? ?(?:ช่วย|รบกวน)?(?:บอก|แจ้ง|เตือน|ทัก)",
    "(?:บอก|แจ้ง|เตือน|ทัก)(?:ด้วย|หน่อย|นะ|ที){0,3} ?(?:ตอน(?!นี้)|เมื่อ(?!ไ|วาน|คืน|กี้)|ถ้า).{0,30}ถึง",
  ),
);
const ASKS_THE_TIME =
  /\b(?:when|once)\b[^.?!\n]{0,60}(?:'ll|\b(?:will|would|should|due|expect\w{0,2}|going to|gonna|supposed|coming|arriving|was|did))\b/;

/** "Tell me when it is close" asks for a watch, and "tell me when it will come" for the time. Triage sees them as alike. */
export function asksToBeTold(turn: SupportTurn) {
  const message = normalize(textOf(turn));
  return TELL_ME_LATER.test(message) && !ASKS_THE_TIME.test(message);
}

/** All that one watch knows. It travels with its next check. The lead has no clock, so it adds up its pauses. */
type Watch = {
  order_id: string;
  checks: number;
  failures: number;
  waitedSeconds: number;
  /** The wait that the user was first told. */
  saidSeconds?: number;
  wasLate: boolean;
  toldNear: boolean;
  toldLater: boolean;
};

const isNear = ({ eta_minutes, status }: FoundOrder) =>
  eta_minutes === undefined ? status === "picked_up" || status === "delivering" : eta_minutes <= NEAR_MINUTES;

/** A pre-order may have only a time, and the turn's deadline is near enough to now to measure it from. */
function secondsLeft({ eta_minutes, eta_at }: FoundOrder, { deadline }: SupportTurn) {
  if (eta_minutes !== undefined) return eta_minutes * 60;
  return eta_at === undefined ? undefined : Math.max(0, Math.round((Date.parse(eta_at) - deadline) / 1_000));
}

function isLaterThanSaid(turn: SupportTurn, order: FoundOrder, { saidSeconds, waitedSeconds, wasLate }: Watch) {
  if (saidSeconds === undefined) return Boolean(order.late) && !wasLate;
  return waitedSeconds + (secondsLeft(order, turn) ?? 0) >= saidSeconds + SLIP_MINUTES * 60;
}

function nextCheck(turn: SupportTurn, watch: Watch, order?: FoundOrder): CheckLater {
  const left = order && secondsLeft(order, turn);
  const usual = order
    ? left === undefined
      ? PAUSE.withNoEta
      : left * PAUSE.shareOfEta
    : PAUSE.shortest * 2 ** watch.failures;
  const pause = Math.round(Math.min(PAUSE.longest, Math.max(usual, PAUSE.shortest, watch.checks * PAUSE.perCheck)));
  const query = { order_id: watch.order_id, background: true };
  return {
    key: `watch:${watch.order_id}`,
    after_seconds: pause,
    contracts: [contractFor(orderTrackingManifest, "order.status", query, turn.contract.scope)],
    data: { ...watch, checks: watch.checks + 1, waitedSeconds: watch.waitedSeconds + pause },
  };
}

/** To someone who is being sent updates, "stop" means those. It is harmless if wrong, and the answer says what stopped. */
export const stopsWatch = (turn: SupportTurn) => turn.state.isWatching && !turn.question && isBareStop(textOf(turn));

export const stopWatch = ({ say, state }: SupportTurn) =>
  answer("answered", say.watch_stopped(), { state: { ...state, isWatching: undefined, watchedSinceStop: [] } });

export const requestWatch = (turn: SupportTurn): Outcome =>
  mentionsStopping(normalize(textOf(turn))) ? stopWatch(turn) : lookUpOrdersMeant(turn, WATCH_ORDER);

/** Reports the orders that were looked up, and plans the first check of each that is still to come. */
export function startWatch(turn: SupportTurn, delegated: Delegated): Outcome {
  const { say } = turn;
  const orders = foundIn(delegated).filter((order) => isOpen(order) && !order.stuck);
  if (orders.length > watchLimits.orders) return askWhichOrder(turn, orders, WATCH_ORDER);
  if (orders.length === 0 && delegated.failures.length === 0) return answerStatus(turn, delegated);
  const { text, state } = report(turn, delegated);
  // The job stays, so that the watch starts after all if the hub tries the look-up again.
  if (orders.length === 0) return answer("answered", `${text}\n${say.watch_failed()}`);

  const ids = orders.map(({ order_id }) => order_id);
  const promise = (orders.every(isNear) ? say.watching_near : say.watching)(numbered(ids));
  const watchOf = (order: FoundOrder): Watch => ({
    order_id: order.order_id,
    checks: 0,
    failures: 0,
    waitedSeconds: 0,
    saidSeconds: secondsLeft(order, turn),
    wasLate: Boolean(order.late),
    toldNear: isNear(order),
    toldLater: false,
  });
  const since = state.watchedSinceStop;
  return answer("answered", `${text}\n${promise}`, {
    state: { ...state, isWatching: true, watchedSinceStop: since && [...new Set([...since, ...ids])] },
    results: orders.map(({ order_id }) => ({ capability: "order.watch", data: { order_id } })),
    check_later: orders.map((order) => nextCheck(turn, watchOf(order), order)),
  });
}

/** What one check found: an update if there is news, and the next check unless the watch is over. */
export function continueWatch(turn: SupportTurn, delegated: Delegated): Answer {
  const { say, state } = turn;
  const watch = turn.checking as Watch;
  const id = watch.order_id;
  const quietly = (...check_later: CheckLater[]) => answer("answered", `#${id}`, { silent: true, check_later });
  if (state.watchedSinceStop && !state.watchedSinceStop.includes(id)) return quietly();

  const [order] = foundIn(delegated);
  const isSpent =
    watch.checks >= watchLimits.checks || watch.waitedSeconds >= (watch.saidSeconds ?? 0) + watchLimits.overdueSeconds;
  if (!order) {
    const failures = watch.failures + 1;
    if (isSpent || failures >= watchLimits.failuresInARow) return answer("answered", say.watch_lost({ id }));
    return quietly(nextCheck(turn, { ...watch, failures }));
  }
  if (!isOpen(order)) return answer("answered", describeOrder(order, say));
  if (isSpent || order.stuck) return answer("answered", inOneLine(describeOrder(order, say), say.watch_ended({ id })));
  // A stand-in source has no estimate, and its lack would read as news.
  if (delegated.failures.length > 0) return quietly(nextCheck(turn, watch, order));

  const near = !watch.toldNear && isNear(order);
  const later = !watch.toldLater && isLaterThanSaid(turn, order, watch);
  const told = { toldNear: watch.toldNear || near, toldLater: watch.toldLater || later };
  const next = nextCheck(turn, { ...watch, ...told, failures: 0 }, order);
  if (!near && !later) return quietly(next);
  const arrival = arrivalOf(order, say);
  const headline = later ? say.watch_later({ id }) : arrival ? say.watch_near({ id }) : describeOrder(order, say);
  return answer("answered", inOneLine(headline, later && latenessOf(order, say), arrival), { check_later: [next] });
}
