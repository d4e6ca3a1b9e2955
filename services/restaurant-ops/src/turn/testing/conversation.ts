import { defineAgent } from "@ops-copilot/agent";
import { tryAgent } from "@ops-copilot/agent/testing";
import {
  type Action,
  type Command,
  type Fact,
  type Note,
  type Outcome,
  restaurantOpsManifest,
  type Turn,
  type Verdict,
} from "@ops-copilot/schemas";
import type { Item, MenuReader } from "../../menu.ts";
import { menuTools } from "../../tools.ts";
import { takeTurn } from "../index.ts";
import { changesOf, isPending, touches } from "../pending.ts";

/** An item in baht. It may go from its cost, half of its price, to twice its price. */
export const item = (id: string, en: string, th: string, baht: number, more: Partial<Item> = {}): Item => ({
  id,
  names: { en, th },
  aliases: [],
  price: baht * 100,
  cost: baht * 50,
  minPrice: 100,
  maxPrice: baht * 200,
  available: true,
  ...more,
});

export const menusOf = (items: Item[]): MenuReader => ({ read: async (restaurantId) => ({ restaurantId, items }) });

function verdictOn(action: Action): Verdict {
  const findings = changesOf(action).flatMap(({ item, price }, index) => {
    const broken = action.criteria[index]?.find(({ min, max }) => price < (min ?? 0) || price > (max ?? price));
    if (!broken) return [];
    const problem = price < (broken.min ?? 0) ? ("below" as const) : ("above" as const);
    const limit = Number(problem === "below" ? broken.min : broken.max);
    const percent = Math.round((Math.abs(price - limit) / limit) * 100);
    return { line: item, problems: [{ criterion: broken.name, problem, percent, limit }], nearest: limit };
  });
  return { pass: findings.length === 0, reasons: [], failed_lines: findings.map(({ line }) => line), findings };
}

/** A merchant's conversation, with the hub's part played in memory and triage always choosing this agent. */
export function converse(menus: MenuReader, restaurants = ["r-1"]) {
  const actor = { kind: "merchant" as const, id: "m-1", grants: restaurants.map((id) => `restaurant:${id}`) };
  const agent = tryAgent(
    defineAgent({ manifest: restaurantOpsManifest, tools: menuTools(menus), turn: takeTurn }),
    actor,
  );
  const trace: Note[] = [];
  const actions: Action[] = [];
  let memory: Fact[] = [];

  async function run(fields: Partial<Turn>) {
    const open_actions = actions.filter(({ state }) => state === "pending" || state === "committing");
    const { outcome, notes } = await agent.turn({ trace, open_actions, memory, ...fields });
    trace.push(...notes.map((note) => ({ ...note, by: restaurantOpsManifest.name })));
    const withdrawn = ("withdraw" in outcome && outcome.withdraw) || [];
    for (const action of actions) if (withdrawn.includes(action.id)) action.state = "withdrawn";
    return outcome;
  }

  function record({ proposal }: Extract<Outcome, { type: "propose" }>) {
    const at = new Date(actions.length * 1000).toISOString();
    const ids = { id: `a-${actions.length}`, hash: "", conversation_id: "test", request_id: "test" };
    const subject = `restaurant:${proposal.payload.restaurant_id}`;
    const action: Action = {
      ...proposal,
      ...ids,
      subject,
      actor,
      words: "",
      state: "verifying",
      created_at: at,
      expires_at: at,
    };
    const items = new Set(changesOf(action).map(({ item }) => item));
    for (const old of actions.filter((old) => isPending(old) && old.subject === subject && touches(old, items))) {
      old.state = "superseded";
      for (const [index, change] of changesOf(old).entries()) {
        if (items.has(change.item)) continue;
        changesOf(action).push(change);
        action.criteria.push(old.criteria[index] ?? []);
        action.display.push(old.display[index] ?? "");
      }
    }
    action.verdict = verdictOn(action);
    actions.push(action);
    return action;
  }

  async function turn(fields: Partial<Turn>) {
    let outcome = await run(fields);
    const triaged = outcome.type === "handoff";
    if (triaged) outcome = await run({ ...fields, intent: "menu" });
    if (outcome.type === "propose" && outcome.proposal.kind === "menu.change_price") {
      const verified = record(outcome);
      outcome = await run({ ...fields, verified });
      verified.state = outcome.type === "answer" && outcome.submit ? "pending" : "failed_verification";
    }
    for (const text of fields.messages ?? []) trace.push({ type: "message", by: "user", text });
    if (outcome.type !== "answer") return { ...outcome, triaged };
    const { remember = [], forget = [], text } = outcome;
    trace.push({ type: "message", by: restaurantOpsManifest.name, text });
    const provenance = {
      conversation_id: "test",
      request_id: "test",
      actor: "merchant:m-1",
      words: "",
      at: new Date(0).toISOString(),
    };
    memory = memory.filter(({ key }) => ![...remember, ...forget].some((fact) => fact.key === key));
    memory.push(...remember.map((fact) => ({ ...fact, provenance })));
    return { ...outcome, triaged };
  }

  return {
    trace,
    actions,
    say: (...messages: string[]) => turn({ messages, language: /[ก-ฮ]/.test(messages.join()) ? "th" : "en" }),
    command: (command: Command) => turn({ command }),
    /** The prices that await approval, in baht by item. */
    pending: () =>
      Object.fromEntries(
        actions
          .filter(isPending)
          .flatMap(changesOf)
          .map(({ item, price }) => [item, price / 100]),
      ),
    rules: () => memory.map(({ value }) => value),
  };
}
