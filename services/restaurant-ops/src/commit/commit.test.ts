import { createSampleCore, startSampleBackend } from "@ops-copilot/sample-backend";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { checkMenus, connectMenus } from "../backend/index.ts";
import { backendCriteria } from "../criteria.ts";
import { createCommitter } from "./index.ts";
import { MAX_PERMITS } from "./keyless.ts";

const { url, control, stop } = await startSampleBackend();
afterAll(stop);
beforeEach(() => control.reset());

const scope = ["restaurant:r-100"];
const menu = () => control.menu({ restaurant: "r-100" });
const priceOf = async (id) => (await menu()).find((item) => item.id === id).price;
const landed = async () => (await control.writes()).filter(({ state }) => state === "applied");
const rule = (price) => [{ subject: scope[0], key: "k", value: { item: "pad-thai", bound: "min", price } }];
const envOf = (mapping) => ({ OPS_MENUS_URL: url, OPS_MENUS_MAPPING: mapping });

/** A process of restaurant-ops. */
function start(mapping, transport) {
  const commit = createCommitter(connectMenus(envOf(mapping), transport));
  return (task, timeMs = 20_000) => commit(task, { scope, deadline: Date.now() + timeMs });
}

async function approved(prices = { "pad-thai": 9000 }) {
  const items = (await menu()).filter(({ id }) => id in prices);
  const changes = items.map(({ id, price }) => ({ item: id, price: prices[id], old_price: price }));
  const action = {
    id: "a-1",
    kind: "menu.change_price",
    payload: { restaurant_id: "r-100", changes },
    criteria: items.map(backendCriteria),
    display: items.map(({ id, names }) => names.en ?? id),
  };
  return { attempt: 1, action, memory: [] };
}
const again = (task, more) => ({ ...task, attempt: task.attempt + 1, ...more });

async function wholeMenu(count) {
  const items = Array.from({ length: count }, (_, n) => ({
    id: `i-${n}`,
    price: 5000,
    cost: 1000,
    minPrice: 2000,
    maxPrice: 9000,
  }));
  await control.replaceMenu({ restaurant: "r-100", items });
  return approved(Object.fromEntries(items.map(({ id }) => [id, 5501])));
}

/** Lets the backend finish what it holds. */
async function land(writes = 1) {
  await control.release();
  await expect.poll(async () => (await landed()).length).toBe(writes);
}

describe.each(["sample", "sample-keyless"])("with the mapping %s", (mapping) => {
  /** A process, and the task with which it may write. */
  async function writerOf(first) {
    const commit = start(mapping);
    if (mapping === "sample") return { commit, task: first };
    const { state, writer } = await commit(first);
    expect([state, await control.writes()]).toEqual(["ready", []]);
    return { commit, task: again(first, { writer }) };
  }

  test("copies of a task, in several processes at once, write once", async () => {
    const { commit, task } = await writerOf(await approved());
    const outcomes = await Promise.all([commit(task), commit(task), start(mapping)(task), commit(again(task))]);
    expect(outcomes[0].state).toBe("applied");
    expect(["applied", "unknown"]).toContain(outcomes[2].state);
    expect((await start(mapping)(again(task))).state).toBe("applied");
    expect([(await landed()).length, await priceOf("pad-thai")]).toEqual([1, 9000]);
  });

  test("an item is marked sold out", async () => {
    const payload = { restaurant_id: "r-100", changes: [{ item: "pad-thai", available: false }] };
    const action = { id: "a-2", kind: "menu.set_availability", payload, criteria: [[]], display: ["Pad Thai"] };
    const { commit, task } = await writerOf({ attempt: 1, action, memory: [] });
    expect((await commit(task)).state).toBe("applied");
    expect((await menu())[0]).toMatchObject({ available: false, price: 8000 });
  });

  test.each([
    [{ price: 8550 }, "Pad Thai is now 85.50 baht, not 80 baht."],
    [{ cost: 5100 }, "For Pad Thai, cost is now 51 baht, not 50 baht."],
    [{ cost: null }, "For Pad Thai, cost is now unknown, not 50 baht."],
    [{ maxPrice: 8800 }, "For Pad Thai, the allowed range is now 45 baht to 88 baht, not 45 baht to 120 baht."],
    [undefined, "Pad Thai is no longer on the menu."],
  ])("a change since the approval makes it stale: %o", async (edit, reason) => {
    const first = await approved();
    const { commit, task } = await writerOf(first);
    await (edit
      ? control.editItem({ item: "pad-thai", ...edit })
      : control.replaceMenu({ restaurant: "r-100", items: [] }));
    expect(await commit(task)).toMatchObject({ state: "stale", reason });
    expect(await commit(first)).toMatchObject({ state: "stale", reason });
    expect(await control.writes()).toEqual([]);
  });

  test("a cost that was never known does not pass", async () => {
    await control.editItem({ item: "pad-thai", cost: null });
    expect(await start(mapping)(await approved())).toMatchObject({
      state: "stale",
      reason: "Pad Thai cannot be checked against cost, which is unknown.",
    });
  });

  test("a rule stated since the approval makes it stale", async () => {
    const { commit, task } = await writerOf(await approved());
    expect(await commit({ ...task, memory: rule(9500) })).toMatchObject({
      state: "stale",
      reason: "Pad Thai at 90 baht is below the restaurant's own rule (95 baht).",
    });
  });

  test("a 200 that rejects the write is a refusal", async () => {
    const { commit, task } = await writerOf(await approved());
    await control.fault({ kind: "refused" });
    expect(await commit(task)).toMatchObject({
      state: "refused",
      reason: "The menu backend refused the change to Pad Thai.",
    });
  });

  test.each(["ignored", "partial"])("a 200 for a write that was %s is unknown", async (kind) => {
    const { commit, task } = await writerOf(await approved({ "pad-thai": 9000, "thai-tea": 4000 }));
    await control.fault({ kind });
    expect((await commit(task)).state).toBe("unknown");
  });

  test.each([
    ["lost_reply", "unknown"],
    ["wrong_shape", "applied"],
  ])("a write with a %s is found to be applied", async (kind, atFirst) => {
    const { commit, task } = await writerOf(await approved());
    await control.fault({ area: "menu_write", kind });
    expect((await commit(task)).state).toBe(atFirst);
    expect((await commit(again(task))).state).toBe("applied");
    expect(await control.writes()).toHaveLength(1);
  });

  test("a held write is never called unwritten, even under a new rule", async () => {
    const { commit, task } = await writerOf(await approved());
    await control.fault({ kind: "held", times: 1 });
    expect((await commit(task, 500)).state).toBe("unknown");
    for (const process of [commit, start(mapping)]) {
      expect((await process(again(task, { memory: rule(9500) }))).state).toBe("unknown");
    }
    await land();
    expect((await commit(again(task, { memory: rule(9500) }))).state).toBe("applied");
  });

  test("a write that finishes later is pending, in any process, until it does", async () => {
    const { commit, task } = await writerOf(await approved());
    await control.fault({ kind: "finish_later" });
    expect((await commit(task)).state).toBe("pending");
    expect((await start(mapping)(again(task))).state).toBe("pending");
    await land();
    expect((await commit(again(task))).state).toBe("applied");
    expect(await control.writes()).toHaveLength(1);
  });

  test("a write that the backend turned away is sent on the next attempt", async () => {
    const { commit, task } = await writerOf(await approved());
    await control.fault({ area: "menu_write", kind: "rate_limited", retry_after: 3, times: 1 });
    await expect(commit(task)).rejects.toMatchObject({ type: "rate_limited", details: { retry_after: 3 } });
    expect((await commit(again(task))).state).toBe("applied");
  });

  test("2,000 items go in batches, each once, across an interruption", async () => {
    const { commit, task } = await writerOf(await wholeMenu(2_000));
    await control.fault({ area: "menu_write", kind: "rate_limited", after: 3, times: 1 });
    await expect(commit(task)).rejects.toThrow(/^600 of 2000 items were changed/);
    expect((await commit(again(task))).state).toBe("applied");
    expect((await landed()).map(({ changes }) => changes.length)).toEqual(Array(10).fill(200));
    expect(new Set((await menu()).map(({ price }) => price))).toEqual(new Set([5501]));
  });

  test("a refusal after the first batch is unknown, and says how far it got", async () => {
    const { commit, task } = await writerOf(await wholeMenu(300));
    await control.fault({ kind: "refused", after: 1 });
    expect(await commit(task)).toMatchObject({
      state: "unknown",
      reason: "200 of 300 items were changed. The menu backend refused the change to i-200.",
    });
  });

  test("two actions on one restaurant are written one after the other", async () => {
    const commit = start(mapping);
    const tasks = [await approved(), await approved({ "thai-tea": 4000 })];
    tasks[1].action.id = "a-2";
    for (const task of mapping === "sample" ? [] : tasks) task.writer = (await commit(task)).writer;
    await control.fault({ kind: "held", ms: 100, times: 1 });
    await Promise.all(tasks.map((task) => commit(task)));
    expect((await control.writes()).map(({ state }) => state)).toEqual(["applied", "applied"]);
    expect((await control.writes()).map(({ rev }) => rev)).toEqual(
      mapping === "sample" ? ["1", "2"] : [undefined, undefined],
    );
  });

  test("a backend that is down is a fault, and so is another's restaurant", async () => {
    const task = await approved();
    await control.fault({ kind: "down" });
    await expect(start(mapping)(task)).rejects.toMatchObject({ type: "unavailable" });
    task.action.payload.restaurant_id = "r-200";
    await expect(start(mapping)(task)).rejects.toMatchObject({ type: "forbidden" });
  });
});

describe("with keys", () => {
  test("once stale, a copy does not write though the price is back", async () => {
    const [commit, task] = [start("sample"), await approved()];
    await control.editItem({ item: "pad-thai", price: 8100 });
    await commit(task);
    await control.editItem({ item: "pad-thai", price: 8000 });
    expect([(await commit(task)).state, await control.writes()]).toEqual(["stale", []]);
  });

  test("a held write is sent again under the same key, and its late copy does nothing", async () => {
    const task = await approved();
    await control.fault({ kind: "held", times: 1 });
    await start("sample")(task, 500);
    expect((await start("sample")(again(task))).state).toBe("applied");
    await control.release();
    await expect
      .poll(async () => (await control.writes()).map(({ key, state }) => `${key} ${state}`))
      .toEqual(["a-1 repeated", "a-1 applied"]);
  });

  test("a held write cannot land once the version has moved, so stale is true", async () => {
    const task = await approved();
    await control.fault({ kind: "held", times: 1 });
    await start("sample")(task, 500);
    await control.editItem({ item: "pad-thai", cost: 9500 });
    expect((await start("sample")(again(task))).state).toBe("stale");
    await control.release();
    await expect.poll(async () => (await control.writes())[0].state).toBe("conflict");
  });

  test("a change to another item between the read and the write does not stop it", async () => {
    await control.fault({ kind: "held", times: 1 });
    const outcome = start("sample")(await approved());
    await expect.poll(control.writes).toHaveLength(1);
    await control.editItem({ item: "thai-tea", price: 3600 });
    await control.release();
    expect((await outcome).state).toBe("applied");
  });
});

describe("without keys", () => {
  test("a process that the hub did not name never writes", async () => {
    const task = await approved();
    const other = start("sample-keyless");
    await other(task);
    const { writer } = await start("sample-keyless")(task);
    expect(await other(again(task, { writer }))).toMatchObject({
      state: "unknown",
      reason: "Pad Thai shows 80 baht, not yet 90 baht. The change may still be written.",
    });
    expect(await control.writes()).toEqual([]);
  });

  test("a late copy of the first attempt does not allow a second write", async () => {
    const [commit, task] = [start("sample-keyless"), await approved()];
    const { writer } = await commit(task);
    await control.fault({ kind: "held" });
    await commit(again(task, { writer }), 500);
    await commit(task);
    expect((await commit(again(task, { writer }))).state).toBe("unknown");
    expect(await control.writes()).toHaveLength(1);
  });

  test("once stale, a copy does not write though the price is back", async () => {
    const [commit, first] = [start("sample-keyless"), await approved()];
    const task = again(first, { writer: (await commit(first)).writer });
    await control.editItem({ item: "pad-thai", price: 8100 });
    await commit(task);
    await control.editItem({ item: "pad-thai", price: 8000 });
    await commit(task);
    expect(await control.writes()).toEqual([]);
  });

  test("a writer that has been forgotten only reads", async () => {
    const core = createSampleCore();
    const [commit, task] = [start("sample-keyless", core.transport), await approved()];
    const { writer } = await commit(task);
    for (let n = 0; n < MAX_PERMITS; n++) await commit(task);
    expect((await commit(again(task, { writer }))).state).toBe("unknown");
    expect(await core.control.writes()).toEqual([]);
  });
});

test("the check passes the sample backend, writes nothing, and names a missing cost", async () => {
  expect(await checkMenus(envOf("sample"), "r-100")).toEqual([]);
  await control.editItem({ item: "tom-yum", cost: null });
  expect(await checkMenus(envOf("sample"), "r-100")).toEqual([
    { level: "warning", message: expect.stringMatching(/1 of 5 items, such as tom-yum, have no cost/) },
  ]);
  expect((await checkMenus(envOf("port"), "r-100"))[0].level).toBe("error");
  expect(await control.writes()).toEqual([]);
});
