import type { Write } from "@ops-copilot/sample-backend";
import { type Action, openStates } from "@ops-copilot/schemas";
import type { Evidence, Report } from "./evidence.ts";

type Change = Write["changes"][number] & { old_price?: number };

const changesOf = ({ payload }: Action) => payload.changes as Change[];
const asWritten = (changes: Change[]) => JSON.stringify(changes, ["item", "price", "available"]);
const hasLanded = ({ state }: Write) => state === "applied" || state === "partial";

/** Each write that reached the backend, as it ended, with the action that had been dispatched for it when it arrived. */
function writesOf({ history, actions }: Evidence) {
  const dispatched: Action[] = [];
  const writes = new Map<string, { write: Write; action?: Action }>();
  for (const entry of history) {
    for (const event of entry.type === "stored" ? entry.step.events : []) {
      if (event.type !== "action_changed" || event.change.state !== "committing") continue;
      dispatched.push(actions.get(event.id) as Action);
    }
    if (entry.type !== "written") continue;
    const { write } = entry;
    const fits = (action: Action) =>
      (write.key ?? action.id) === action.id &&
      action.subject === `restaurant:${write.restaurant}` &&
      asWritten(changesOf(action)) === asWritten(write.changes);
    writes.set(write.ticket, { action: dispatched.findLast(fits), ...writes.get(write.ticket), write });
  }
  const all = [...writes.values()];
  const landed = ({ id }: Action) =>
    all.flatMap(({ write, action }) => (action?.id === id && hasLanded(write) ? write : []));
  return { all, landed };
}

function checkClearance(action: Action, { history, tasks, replies }: Evidence, report: Report) {
  const { id, hash, conversation_id, criteria } = action;
  const isApproved = history.some(
    (entry) =>
      entry.type === "operated" &&
      entry.input.type === "approve" &&
      entry.input.action_id === id &&
      entry.input.hash === hash &&
      entry.input.by === action.approved?.by,
  );
  if (!isApproved) report(`${id} was dispatched with no approval of its hash`);

  const changes = JSON.stringify(changesOf(action));
  const reviews = tasks.filter(({ task }) => {
    const { artifact } = task.contract.input as { artifact?: { detail: Change }[] };
    return (
      task.conversation_id === conversation_id && JSON.stringify(artifact?.map(({ detail }) => detail)) === changes
    );
  });
  const hasPassed = replies.some(
    ({ reply: { task_id, outcome }, message }) =>
      message.from === "verifier" &&
      reviews.some(({ task }) => task.id === task_id) &&
      outcome.type === "result" &&
      outcome.results[0]?.data.pass === true,
  );
  const isWithinBounds = changesOf(action).every(({ price = Number.NaN }, line) =>
    criteria[line]?.every(
      ({ min = 0, max = Infinity }) => min !== null && max !== null && price >= min && price <= max,
    ),
  );
  if (!hasPassed || !isWithinBounds) report(`${id} was dispatched without a true passing verdict`);
}

/** Promise 2: each write was verified and approved as it is, lands once, and has no rival open beside it. */
export function approvedOnce(evidence: Evidence, report: Report) {
  const { all, landed } = writesOf(evidence);
  for (const { write, action } of all) if (!action) report(`the write ${write.ticket} belongs to no dispatched action`);
  for (const action of evidence.actions.values()) {
    if (landed(action).length > 1) report(`${action.id} was written ${landed(action).length} times`);
  }

  const holders = new Map<string, string>();
  for (const entry of evidence.history) {
    for (const event of entry.type === "stored" ? entry.step.events : []) {
      const id = event.type === "action_proposed" ? event.action.id : "id" in event && event.id;
      const action = evidence.actions.get(id || "");
      if (!action) continue;
      const isClosing =
        event.type === "action_displaced" ||
        (event.type === "action_changed" && !openStates.includes(event.change.state));
      for (const { item } of changesOf(action)) {
        const resource = `${action.kind} ${action.subject} ${item}`;
        if (isClosing && holders.get(resource) === action.id) holders.delete(resource);
        if (event.type === "action_proposed") {
          if (holders.has(resource)) report(`${resource} has two open actions`);
          holders.set(resource, action.id);
        }
      }
      if (event.type !== "action_changed" || event.change.state !== "committing") continue;
      const isHolder = changesOf(action).every(
        ({ item }) => holders.get(`${action.kind} ${action.subject} ${item}`) === id,
      );
      if (!isHolder) report(`${id} was dispatched after it was closed or displaced`);
      if (action.kind === "menu.change_price") checkClearance(action, evidence, report);
    }
  }
}

/** Part of promise 3: what an action's author is told is what happened in the backend. */
export function trueOutcomes(evidence: Evidence, report: Report) {
  const { all, landed } = writesOf(evidence);
  const isKeyed = all.some(({ write }) => write.key);
  const made = new Set(
    all.flatMap(({ write }) => (hasLanded(write) ? write.changes.map((one) => asWritten([one])) : [])),
  );
  // With no keys, a menu that shows the wanted value is all that can be known. Dishes start on sale.
  const shows = (change: Change) => change.available || made.has(asWritten([change]));
  for (const action of evidence.actions.values()) {
    if (action.resolved || openStates.includes(action.state)) continue;
    const isMade =
      landed(action).some(({ state }) => state === "applied") || (!isKeyed && changesOf(action).every(shows));
    if (action.state === "committed" && !isMade) report(`${action.id} is called committed, and was not written`);
    if (
      action.state !== "committed" &&
      landed(action).some(({ state, changes }) => state === "applied" || changes.length > 1)
    ) {
      report(`${action.id} is called ${action.state}, and was written`);
    }
  }
}
