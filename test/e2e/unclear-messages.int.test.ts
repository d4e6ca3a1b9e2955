import { afterAll, afterEach, describe, expect, test } from "vitest";
import { customer, merchant } from "../support/http.ts";
import { startSystem } from "../support/system.ts";

const system = await startSystem({ OPS_ANSWERS: "examples/answers.yaml" });
afterEach(() => system.sample.reset());
afterAll(() => system.stop());

async function after(actor, ...messages) {
  const chat = system.chat(actor);
  let response;
  for (const message of messages) response = await chat.ask(message);
  return response;
}
const choicesOf = ({ question }) => question?.choices.map(({ value }) => value);

describe("a fragment of a rider note that reads as something else", () => {
  const author = { kind: "customer", id: "c-1003" };
  const WRITTEN = "tell the rider to use the side gate";
  const READ_BACK = "leave it at the lobby";

  test.each([
    [WRITTEN, "I will pay cash", /^I haven't passed “I will pay cash” on to the rider.*We take cards/s],
    [WRITTEN, "I moved to a new address", /^I haven't passed “I moved to a new address”.*our staff/s],
    ["ฝากบอกไรเดอร์ว่าอยู่ตึกสอง", "จ่ายเงินสด มีแบงค์พัน", /^ยังไม่ได้ส่ง “จ่ายเงินสด มีแบงค์พัน” ถึงไรเดอร์/],
    [READ_BACK, "I will pay cash", /^I haven't passed “leave it at the lobby, I will pay cash”/],
    [READ_BACK, "where is my order", /^I haven't passed “leave it at the lobby”.*Order #6001/s],
    [WRITTEN, "blue door thank you", /^The last thing that I passed on to the rider was “use the side gate”/],
  ])("after %j, the user is told that the rider lacks %j", async (note, fragment, told) => {
    expect((await after(author, note, fragment)).text).toMatch(told);
    expect(JSON.stringify(await system.sample.orderWrites())).not.toContain(fragment);
  });

  test.each([
    ["where is my order", /^Order #6001/],
    ["cancel my order", /^The kitchen hasn't started/],
    ["the lift is broken", /^Shall I pass this on/],
    ["tell the rider to knock twice", /^Note for the rider: done/],
  ])("nothing of the kind is said of %j", async (message, answer) => {
    expect((await after(author, WRITTEN, message)).text).toMatch(answer);
  });

  test("a greeting leaves a read-back open", async () => {
    expect((await after(author, READ_BACK, "hello", "yes")).text).toMatch(/^Note for the rider: done.*lobby/s);
  });
});

describe("a first message with no Thai or English letter", () => {
  const THAI = /[ก-ฮ]/;

  test("an order's number is answered at once, in both languages", async () => {
    const { status, text, results } = await after(customer, "4821");
    expect([status, results.length]).toEqual(["answered", 1]);
    expect(text).toMatch(/^ออเดอร์ #4821 .*\n\nOrder #4821 is being cooked/);
  });

  test.each([
    ["12", customer],
    ["???", customer],
    ["你好吗", customer],
    ["90", merchant],
  ])("%j is asked about in both", async (message, actor) => {
    const response = await after(actor, message);
    expect(response.text).toMatch(/^ต้องการติดต่อเรื่องใดคะ\nWhat is it about\?/);
    expect(choicesOf(response)).toEqual(["th", "en"]);
  });

  test("words, a choice or the request settle the language", async () => {
    expect((await after(customer, "hello", "4821")).text).not.toMatch(THAI);
    expect((await after(customer, "???", "2", "4821")).text).not.toMatch(THAI);
    expect((await after(customer, "???", "1", "4821")).text).not.toContain("Order");
    expect((await system.chat(customer).ask("4821", { language: "en" })).text).not.toMatch(THAI);
  });
});

test("an unknown thing to do with an order gets a person offered, and a plain question does not", async () => {
  expect(choicesOf(await after(customer, "giftwrap my package"))).toEqual(["asked_for_person"]);
  expect(choicesOf(await after(customer, "track my package"))).toBeUndefined();
});

test("a merchant whose reason names a later day is told that a pause would start now", async () => {
  expect((await after(merchant, "close the shop, we have a wedding tomorrow")).text).toContain("starting now");
});
