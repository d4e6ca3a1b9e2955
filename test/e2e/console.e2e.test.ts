import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answer, defineAgent } from "@ops-copilot/agent";
import { memoryBus } from "@ops-copilot/bus";
import { defineManifest, encodeEvent, manifestJson } from "@ops-copilot/schemas";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { launchBrowser, loseReply, violationsOn } from "../../apps/console/testing/browser.ts";
import { customer, eventually, merchant, otherCustomer } from "../support/http.ts";
import { program } from "../support/servers.ts";
import { scratchDir, startSystem } from "../support/system.ts";

const chromium = await program("chromium");
const regular = { kind: "customer", id: "c-1003" };
const voucher = { name: "voucher.give", input: {} };
const markup = '<img src="/x" alt="injected"><b>bold</b>';
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const tall = { viewport: { width: 1280, height: 1_800 } };

/** An agent that the console has never heard of, whose backend never says what became of a write. */
const vouchers = defineAgent({
  manifest: defineManifest({
    name: "vouchers",
    description: "Gives vouchers.",
    role: "owner",
    serves: ["customer"],
    deadline_ms: { plain: 6_000, model: 6_000 },
    commands: { "voucher.give": z.object({}) },
    actions: {
      "voucher.give": {
        title: { en: "Voucher", th: "คูปอง" },
        payload: z.object({
          customer_id: z.string(),
          gifts: z.array(z.object({ code: z.string(), worth: z.int(), occasion: z.string() })),
        }),
        subject: { type: "customer", field: "customer_id" },
        lines: { list: "gifts", id: "code", value: "worth" },
        required_criteria: { cap: { en: "Most allowed", th: "เพดาน" } },
      },
    },
  }),
  turn({ verified, actor }) {
    if (verified) return answer("answered", "Sent for approval.", { submit: true });
    const gifts = ["v-1", "v-2"].map((code) => ({ code, worth: 2_550, occasion: "birthday" }));
    const payload = { customer_id: actor.id, gifts };
    const criteria = gifts.map(() => [{ name: "cap", max: 5_000 }]);
    return { type: "propose", proposal: { kind: "voucher.give", payload, criteria, display: [markup, "Spare"] } };
  },
  commit: () => ({ type: "commit", state: "unknown", cause: { code: "no_record" } }),
});

describe.skipIf(!chromium)("the console", { timeout: 90_000 }, () => {
  const bus = memoryBus();
  let browser, system, scratch, doubtful;
  beforeAll(async () => {
    scratch = scratchDir();
    const manifest = join(scratch.path, "vouchers.json");
    writeFileSync(manifest, JSON.stringify(manifestJson(vouchers.manifest)));
    const rules = join(scratch.path, "standing.yaml");
    writeFileSync(rules, "- { name: tiny, kind: order.refund_items, approved_by: Finance, max_value: 100 }");
    const env = { OPS_AGENTS: manifest, OPS_STANDING_APPROVALS: rules, OPS_JAEGER_URL: "http://127.0.0.1:16686" };
    system = await startSystem(env, { bus, agents: { vouchers: () => vouchers } });
    // The hub asks for ten seconds before it calls an outcome unknown, so that goes on during the earlier tests.
    doubtful = await propose(voucher, system.chat(otherCustomer));
    await system.approve(doubtful);
    browser = await launchBrowser(chromium);
  });
  afterEach(async () => {
    const misdeeds = await browser.closeWindows();
    await system.sample.reset();
    for (const { id, hash } of await actions("pending"))
      await system.call("admin", "POST", `/v1/actions/${id}/reject`, { hash, reason: "The test is over." });
    expect(misdeeds).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), system?.stop(), scratch?.stop()]));

  const actions = async (state) => (await system.call("viewer", "GET", `/v1/actions?state=${state}`)).body.items;
  const read = async ({ id }) => (await system.call("viewer", "GET", `/v1/actions/${id}`)).body;
  const stateOf = async (action) => (await read(action)).state;
  const setSwitch = (name, on) => system.call("admin", "PUT", `/v1/switches/${name}`, { on });
  const refundOf = (item) => ({
    name: "order.refund_items",
    input: { order_id: "6002", lines: [{ item, quantity: 1 }] },
  });
  const propose = async (said, chat = system.chat(merchant)) => ({ ...(await chat.ask(said)).actions[0], chat });
  const cardOf = (page, { id }) => page.locator(`[id="${id}"]`);
  const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
  const follow = (within, name) => within.getByRole("link", { name }).last().click();
  const cells = (card) => card.locator("tbody tr").first().locator("th, td").allInnerTexts();

  async function signedIn(token, hash = "", options = {}) {
    const page = await browser.open(`${system.url}/#token=${token}`, options);
    await page.getByRole("navigation").waitFor();
    if (hash) await page.goto(`${system.url}/#/${hash}`);
    return page;
  }

  async function stockMenu(size) {
    const item = (_, n) => ({ id: `i-${n}`, price: 8_000, cost: 5_000, minPrice: 4_000, maxPrice: 20_000 });
    const items = Array.from({ length: size }, item);
    await system.sample.replaceMenu({ restaurant: "r-100", items });
    return items.map(({ id }) => ({ item: id, price: 9_000 }));
  }
  const changeOf = (changes) => ({ name: "menu.change_price", input: { restaurant_id: "r-100", changes } });

  test("a card gives the figures and the merchant's words, and the selected cards alone are approved", async () => {
    const first = await propose("change pad thai to 90");
    const second = await propose("change fried rice to 54");
    const third = await propose("change tom yum to 160");
    const page = await signedIn("day");
    const card = cardOf(page, first);
    await card.waitFor();
    expect(await cells(card)).toEqual([
      "Pad Thai pad-thai",
      ...["80 baht", "90 baht", "+12.5%", "50 baht", "40 baht (44.4%)", "45–120 baht"],
    ]);
    expect(await card.innerText()).toMatch(/Verified.*change pad thai to 90.*\d+ h.* left/s);
    const { created_at } = (await actions("pending"))[0];
    const inBangkok = new Date(Date.parse(created_at) + 7 * 3_600_000).toISOString().slice(11, 16);
    expect(await card.locator("time").innerText()).toContain(inBangkok);

    for (const action of [first, second]) await cardOf(page, action).getByRole("checkbox").check();
    await press(page, "Approve 2 selected");
    for (const action of [first, second]) await cardOf(page, action).getByText("Approved by day · Committed").waitFor();
    expect(await stateOf(third)).toBe("pending");
    expect(await system.sample.writes()).toHaveLength(2);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download audit CSV")]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(new RegExp(`${first.id},.*,day,`));
  });

  test("the keyboard approves and rejects, on a Thai layout too, and typing a reason triggers nothing", async () => {
    const first = await propose("change pad thai to 90");
    const second = await propose("change fried rice to 70");
    const third = await propose("change tom yum to 160");
    const page = await signedIn("day");
    await cardOf(page, third).waitFor();
    await page.keyboard.press("j");
    await page.locator(":focus").dispatchEvent("keydown", { key: "ฟ", code: "KeyA" });
    await page.locator(":focus").dispatchEvent("keydown", { key: "a", code: "KeyA", repeat: true });
    await page.keyboard.press("r");
    await page.getByRole("dialog").getByText("Fried Rice: 60 baht → 70 baht").waitFor();
    await page.keyboard.type("a jump too far");
    await page.keyboard.press("Enter");
    expect((await second.chat.news("rejected")).text).toContain("a jump too far");
    await first.chat.news("committed");
    await cardOf(page, second).getByText("Rejected by day").waitFor();
    await page.getByRole("button", { name: "Clear 2 done" }).waitFor();
    await page.keyboard.press("c");
    await cardOf(page, first).waitFor({ state: "detached" });
    await cardOf(page, third).waitFor();
    expect([await page.getByRole("article").count(), await stateOf(third)]).toEqual([1, "pending"]);
  });

  test.each([
    ["a desktop", {}],
    ["a phone", phone],
  ])("on %s, an overtaken card says so and no card moves", async (_, device) => {
    const taken = await propose("change pad thai to 90");
    const corrected = await propose("change fried rice to 70");
    const last = await propose("change tom yum to 160");
    const page = await signedIn("day", "", device);
    await cardOf(page, last).waitFor();
    const place = await cardOf(page, last).boundingBox();
    await system.approve(taken, "night");
    const correction = await propose("no, make it 65", corrected.chat);
    await cardOf(page, taken).getByText("Overtaken: Approved by night").waitFor();
    await cardOf(page, corrected).getByText("Overtaken: Replaced by a newer request").waitFor();
    await cardOf(page, correction).waitFor();
    expect(await cardOf(page, last).boundingBox()).toEqual(place);
    expect(await page.getByRole("button", { name: "Approve", exact: true }).count()).toBe(2);
  });

  test("a click that loses the race says who won, and one made offline says that it failed", async () => {
    const action = await propose("change pad thai to 90");
    const page = await signedIn("day");
    const card = cardOf(page, action);
    await card.waitFor();
    await page.context().setOffline(true);
    await press(card, "Approve");
    await card.getByText("The coordinator is not answering.").waitFor();
    await page.getByText("Not updating").waitFor();
    await page.context().setOffline(false);
    await page.route("**/approve?", (route) => system.approve(action, "night").then(() => route.continue()));
    await press(card, "Approve");
    await card.getByText("Overtaken: Approved by night").waitFor();
  });

  test("ticks outlive a page turn, an emptied page turns back, and a long action is folded with its extremes in view", async () => {
    const changes = await stockMenu(2_030);
    const long = await propose(changeOf([...changes.slice(30, -1), { item: "i-2029", price: 16_000 }]));
    for (const change of changes.slice(0, 30)) await propose(changeOf([change]));
    const page = await signedIn("day", "", tall);
    const card = cardOf(page, long);
    await card.getByText("Changes from +12.5% to +100%").waitFor();
    expect(await page.locator("article").count()).toBe(25);
    await card.getByText("Show all 2,000 lines").click();
    expect(await card.locator("tbody tr").count()).toBe(2_000);
    await card.getByText("Show fewer").click();
    await page.getByRole("article").nth(1).getByRole("checkbox").check();
    await press(page, "Next");
    await page.locator("code", { hasText: "i-29" }).waitFor();
    await page.getByText("not yet seen").waitFor({ state: "detached" });
    await page.keyboard.press("Shift+X");
    await page.getByText("Approve 7 selected").waitFor();
    await page.keyboard.press("Shift+A");
    await page.getByText("Clear 7 done").waitFor();
    expect(await actions("pending")).toHaveLength(24);
    await page.keyboard.press("c");
    await card.waitFor();
  });

  test("a new agent's action gets its card from the manifest, and an unknown outcome is resolved line by line", async () => {
    await propose(voucher, system.chat(customer));
    const page = await signedIn("day");
    const card = page.getByRole("article", { name: "Voucher" });
    await card.waitFor();
    expect(await card.locator("thead th").allInnerTexts()).toEqual(["Name", "Proposed", "Most allowed", "occasion"]);
    expect(await cells(card)).toEqual([`${markup} v-1`, "25.50 baht", "≤ 50 baht", "birthday"]);
    await doubtful.chat.news("unknown");
    await follow(page, "Outcome unknown");
    await press(card, "Resolve");
    await page.getByRole("dialog").getByText("but has no record of it").waitFor();
    await page.getByRole("radio", { name: "Only some lines were made" }).check();
    await page.getByLabel("Spare").check();
    await page.getByLabel("Reason").fill("It is in the ledger.");
    await press(page.getByRole("dialog"), "Resolve");
    await card.getByText("Resolved by day").waitFor();
    expect(await read(doubtful)).toMatchObject({ state: "committed", outcomes: ["failed", "committed"] });
  });

  test("select all leaves out a correction that was never on the screen", async () => {
    const changes = await stockMenu(8);
    const proposed = [];
    for (const change of changes) proposed.push(await propose(changeOf([change])));
    const page = await signedIn("day");
    const unseen = async () => Number(/(\d+) not yet seen/.exec(await page.locator(".toolbar").innerText())?.[1] ?? 0);
    for (const [index, action] of proposed.entries()) {
      await cardOf(page, action).evaluate((card) => card.scrollIntoView({ block: "center" }));
      await expect.poll(unseen, { timeout: 25_000 }).toBeLessThan(proposed.length - index);
    }
    await page.evaluate(() => scrollTo(0, 0));
    const correction = await propose(changeOf([{ item: "i-6", price: 19_000 }]), proposed[6].chat);
    await cardOf(page, correction).waitFor();
    await page.getByLabel("All seen").check();
    await press(page, "Approve 7 selected");
    await page.getByText("Clear 8 done").waitFor();
    expect((await actions("pending")).map(({ id }) => id)).toEqual([correction.id]);
  });

  test("what the author says later unticks the card, and must be read before it is approved", async () => {
    const action = await propose("change pad thai to 90");
    const page = await signedIn("day");
    const card = cardOf(page, action);
    await card.getByRole("checkbox").check();
    const place = await card.boundingBox();
    await action.chat.ask("hmm zzz");
    await page.getByText("Approve 0 selected").waitFor();
    expect(await card.boundingBox()).toEqual(place);
    await card.getByRole("button", { name: "Read new message" }).dblclick();
    await card.getByText("hmm zzz").waitFor();
    expect(await stateOf(action)).toBe("pending");
    await press(card, "Approve");
    await card.getByText("Approved by day · Committed").waitFor();
  });

  test("a double tap on a dialog's button presses nothing beneath it", async () => {
    const [first, second] = [await propose("change pad thai to 90"), await propose("change tom yum to 160")];
    const page = await signedIn("day", "", phone);
    await cardOf(page, first).getByRole("button", { name: "Reject" }).tap();
    await page.getByLabel("Reason").fill("Too high.");
    // Where the dialog's button falls depends on the phone, so it is put right over an Approve.
    const beneath = await cardOf(page, first).getByRole("button", { name: "Approve" }).boundingBox();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: "Reject" })
      .evaluate((button, { x, y }) => {
        Object.assign(button.style, { position: "fixed", left: `${x}px`, top: `${y}px` });
      }, beneath);
    await page.route("**/reject?", (route) => route.abort());
    await page.waitForTimeout(600);
    for (const _ of [1, 2]) await page.touchscreen.tap(beneath.x + 20, beneath.y + 20);
    await cardOf(page, first).getByText("The coordinator is not answering.").waitFor();
    expect([await stateOf(first), await stateOf(second)]).toEqual(["pending", "pending"]);
  });

  test("an approval that failed or is held is not cleared as done, and its cause is in Thai", async () => {
    await system.sample.fault({ area: "menu_write", kind: "refused" });
    const [failed, held] = [await propose("change pad thai to 90"), await propose("change tom yum to 160")];
    const page = await signedIn("day", "", { locale: "th-TH" });
    await press(cardOf(page, failed), "อนุมัติ");
    await cardOf(page, failed).getByText("ระบบหลังบ้านปฏิเสธ").waitFor();
    await system.sample.clearFaults();
    await setSwitch("no_commits", true);
    await press(cardOf(page, held), "อนุมัติ");
    await cardOf(page, held).getByText("พักไว้").waitFor();
    expect(await page.getByText("ล้างที่เสร็จ (").count()).toBe(0);
    await press(page, "ดูสาเหตุ");
    await press(page, "รับทราบ");
    await page.getByText("ล้างที่เสร็จ (1)").waitFor();
    await follow(page, "พักไว้");
    await cardOf(page, failed).waitFor({ state: "detached" });
    await cardOf(page, held).waitFor();
    await setSwitch("no_commits", false);
    await cardOf(page, held).getByText("บันทึกแล้ว").waitFor();
  });

  test("a refund's card shows the order and the customer's recent refunds, and a lost reply pays once", async () => {
    const page = await signedIn("day");
    const first = await propose(refundOf("som-tam"), system.chat(regular));
    await loseReply(page, "**/approve?");
    await press(cardOf(page, first), "Approve");
    await cardOf(page, first).getByText("Approved by day · Committed").waitFor();
    const card = cardOf(page, await propose(refundOf("green-curry"), system.chat(regular)));
    await card.getByText(`1 refund in 30 days: ${first.payload.amount / 100} baht`).waitFor();
    expect(await card.innerText()).toMatch(/Missing item.*≤ 48 h.*4 × Green Curry.*1 already refunded/s);
    expect(await system.sample.orderWrites()).toHaveLength(1);
  });

  test("a conversation is found by its trace id and drawn with a lane per agent and each contract", async () => {
    const { conversation_id, trace_id } = await system.chat(customer).ask(`where is order 4821 ${markup}`);
    const page = await signedIn("viewer");
    await page.keyboard.press("3");
    await page.getByRole("searchbox").fill(` ${trace_id} `);
    await page.keyboard.press("Enter");
    await follow(page, conversation_id);
    const flow = page.getByRole("region", { name: "Flow" });
    await flow.getByRole("img", { name: "triage → customer-support" }).waitFor();
    const lanes = ["Customer", "coordinator", "triage", "customer-support", "order-tracking"];
    expect(await flow.locator(".lanes span").allInnerTexts()).toEqual(lanes);
    await flow.getByText("Delegation").click();
    await flow.locator("[open]").getByText("Customer c-1001").waitFor();
    expect(await flow.getByRole("link", { name: "Open in Jaeger" }).getAttribute("href")).toBe(
      `http://127.0.0.1:16686/trace/${trace_id}`,
    );
    expect(await flow.innerText()).toContain(markup);
    expect(await flow.innerText()).toMatch(/Result +Order 4821/);
  });

  test("a long conversation is read in pages that miss nothing", async () => {
    const chat = system.chat(customer);
    for (let asked = 0; asked < 60; asked++) await chat.ask("where is order 4821");
    const page = await signedIn("viewer", `conversations?id=${chat.id}`);
    await page.getByText("Page 1").waitFor();
    const requests = () => page.getByRole("img", { name: "Customer → coordinator" }).count();
    const latest = await requests();
    await press(page, "Earlier");
    await page.getByText("Page 2").waitFor();
    expect(latest + (await requests())).toBe(60);
  });

  test("a mistake in a form is explained in the console's language, whatever the browser's", async () => {
    const action = await propose("change pad thai to 90");
    const page = await signedIn("day");
    await press(page, "ไทย");
    await press(cardOf(page, action), "ปฏิเสธ");
    await page.keyboard.press("Enter");
    expect(await page.getByLabel("เหตุผล").evaluate((input) => input.validationMessage)).toBe("กรุณากรอกช่องนี้");
    await page.keyboard.type("แพงไป\n");
    await action.chat.news("rejected");
  });

  test("a viewer is offered nothing that a viewer may not do", async () => {
    const action = await propose("change pad thai to 90");
    const page = await signedIn("viewer");
    await cardOf(page, action).waitFor();
    for (const key of ["j", "a", "Shift+X", "Shift+A", "r"]) await page.keyboard.press(key);
    expect(await page.locator("article :is(button, input), dialog, .outcome").count()).toBe(0);
    expect(await page.getByRole("link", { name: "Try it" }).count()).toBe(0);
    await follow(page, "Overview");
    await page.getByText("Only an admin can change these.").waitFor();
    await page.getByRole("switch").first().waitFor();
    expect(await page.getByRole("switch", { disabled: true }).count()).toBe(3);
  });

  test("an admin throws a switch, and replays a dead letter corrected", async () => {
    const chat = system.chat(customer);
    await bus.send([{ topic: "ops.requests", key: chat.id, value: `{ผิด ${markup}`, headers: {} }]);
    const page = await signedIn("admin", "overview");
    await page.getByRole("switch", { name: "No model" }).click();
    await press(page, "Turn on");
    await page.getByRole("banner").getByText("No model").waitFor();
    expect((await system.call("viewer", "GET", "/v1/switches")).body.switches.no_model).toBe(true);

    await setSwitch("no_model", false);

    await page.getByText("The message is not valid JSON", { exact: true }).click();
    expect(await page.getByLabel("Value").inputValue()).toBe(`{ผิด ${markup}`);
    await page.getByLabel("Value").fill(encodeEvent("request", "test", "1", chat.request("where is order 4821")));
    await bus.send(Array.from({ length: 12 }, () => ({ topic: "ops.requests", key: "k", value: "{", headers: {} })));
    await page.waitForResponse(
      async (answer) => answer.url().includes("dead-letters") && "next" in (await answer.json()),
    );
    await press(page, "Replay as corrected");
    expect(await eventually(async () => (await chat.items())[0])).toMatchObject({ status: "answered" });
    await page.getByText("Replayed by admin").waitFor();
    await page.getByRole("region", { name: "Requests", exact: true }).locator("rect").first().waitFor();

    await page.route("**/v1/switches?", (route) => route.abort());
    await page.getByText("The switches cannot be read").waitFor();
    expect(await page.getByRole("switch").count()).toBe(0);
  });

  test("a dry run says so on every page, and shows what would have happened", async () => {
    const dry = await startSystem({ OPS_DRY_RUN: "true" });
    onTestFinished(dry.stop);
    for (const text of ["change pad thai to 90", "tom yum is sold out", "I want a person"])
      await dry.chat(merchant).ask(text);
    const page = await browser.open(`${dry.url}/#token=admin`);
    await page.getByRole("article", { name: "Price change" }).getByText("Would await approval").waitFor();
    expect(await violationsOn(page)).toEqual([]);
    await follow(page, "Would be written");
    await page.getByRole("article").getByText("Would be written").waitFor();
    expect(await page.locator("article button").count()).toBe(0);
    for (const key of "123456") {
      await page.keyboard.press("Escape");
      await page.keyboard.press(key);
      await page.locator(`nav a:nth-child(${key})[aria-current]`).waitFor();
      expect(await page.getByText("This is a dry run. Nothing is written").isVisible()).toBe(true);
    }
    await follow(page, "See who would have been queued");
    await page.locator(".entry", { hasText: "I want a person" }).waitFor();
  });

  test("try it: a fault is recovered from, and the flow shows how", async () => {
    const page = await signedIn("admin", "try");
    const toggle = async () => {
      await page.getByRole("switch", { name: "Live tracking is down" }).click();
      await page.locator('[aria-busy="false"]').waitFor();
    };
    await toggle();
    await press(page, "Why is order #4821 late?");
    await page.getByRole("log").getByText("Partly answered").waitFor();
    await toggle();
    await follow(page, "See the flow");
    await page.getByText("Recovery: use an alternative").waitFor();
    expect(await page.getByRole("region", { name: "Flow" }).innerText()).toMatch(/Unavailable.*Recovery: retry/s);
  });

  test("try it: a lost send is repeated under its id, choices are buttons, and faults are the backend's", async () => {
    await system.sample.fault({ area: "menu_write", kind: "refused" });
    const page = await signedIn("admin", "try?as=regular");
    await page.getByRole("switch", { name: "Writes are refused", checked: true }).waitFor();
    await loseReply(page, "**/v1/requests?");
    await page.getByLabel("Message").fill("An item is missing from order 6002");
    await press(page, "Send");
    await page.getByText("The coordinator is not answering.").waitFor();
    await press(page, "Send");
    await page.getByRole("group", { name: "Choices" }).getByRole("button", { name: "Papaya Salad" }).click();
    await press(page, "Choose these");
    await page.locator(".message:not(.theirs)").nth(1).waitFor();
    expect(await page.locator(".message.theirs p").allInnerTexts()).toEqual([
      "An item is missing from order 6002",
      expect.stringContaining("Papaya Salad"),
    ]);
  });

  test.each([
    ["English on a desktop", {}, /\p{Script=Thai}+/gu],
    ["Thai on a dark phone", { ...phone, locale: "th-TH", colorScheme: "dark" }, /[a-z]{3,}/gi],
  ])("every page is wholly %s, fits, and passes axe", async (_, device, foreign) => {
    await propose("change pad thai to 90");
    await propose({ name: "order.cancel", input: { order_id: "6001" } }, system.chat(regular));
    const { chat } = await propose(refundOf("som-tam"), system.chat(regular));
    await system.sample.fault({ area: "tracking", kind: "down" });
    const troubled = system.chat(customer);
    await troubled.ask("where is order 4821");
    await troubled.ask("I want a person");
    await bus.send([{ topic: "ops.requests", key: "k", value: "{}", headers: {} }]);
    const pages = {
      approvals: ".refunds",
      "approvals?state=standing": ".panel",
      "conversations?q=6002": ".entry",
      [`conversations?id=${chat.id}`]: ".flow",
      [`conversations?id=${troubled.id}`]: "[data-tone=bad]",
      [`inbox?id=${troubled.id}`]: ".message",
      overview: ".letter",
      insights: ".tiles",
      try: ".switch",
    };
    // Ids, and what users and backends wrote, are in no language of the console's.
    const given =
      "code, kbd, blockquote, textarea, .message p, .entry bdi, .one-line, .card tbody th, .technical pre, table bdi, table small[dir=auto], p[id][dir=auto]";
    const page = await signedIn("admin", "", device);
    const faults = [];
    for (const [hash, loaded] of Object.entries(pages)) {
      await page.goto(`${system.url}/#/${hash}`);
      await page.locator(loaded).first().waitFor();
      const { text, overflow } = await page.getByRole("main").evaluate((main, given) => {
        for (const details of main.querySelectorAll("details")) details.open = true;
        const copy = main.cloneNode(true);
        for (const element of copy.querySelectorAll(given)) element.remove();
        for (const words of copy.querySelectorAll("[data-tone=message] bdi")) words.remove();
        return {
          text: copy.textContent,
          overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        };
      }, given);
      const words = text.replace(/CSV|JSON|Jaeger|admin|day|Finance|voucher(s|\.give)/g, "").match(foreign) ?? [];
      const found = [...words, ...(await violationsOn(page)), ...(overflow > 0 ? ["overflows"] : [])];
      faults.push(...found.map((fault) => `${hash}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });

  test("try it, in Thai on a phone: a price is changed, approved and drawn, and no page overflows", async () => {
    const page = await signedIn("admin", "try?as=merchant", { ...phone, locale: "th-TH" });
    const widths = [];
    const measure = async () => widths.push(await page.evaluate(() => document.documentElement.scrollWidth));
    await press(page, "เปลี่ยนราคาผัดไทยเป็น 90 บาท");
    await follow(page, "เปิดรายการอนุมัติ");
    await press(page, "อนุมัติ");
    await page.getByText("อนุมัติโดย admin · บันทึกแล้ว").waitFor();
    await measure();
    await page.goBack();
    await page.getByRole("log").getByText("เรียบร้อยแล้ว").waitFor();
    await measure();
    await follow(page, "ดูลำดับการทำงาน");
    await page.getByText("ผลตรวจ: ผ่าน").waitFor();
    await measure();
    await press(page, "English");
    await page.getByText("Verdict: pass").waitFor();
    expect(widths).toEqual([360, 360, 360]);
  });
});
