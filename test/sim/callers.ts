import { cloudEvent } from "@ops-copilot/bus";
import { type Actor, encodeEvent, type Request } from "@ops-copilot/schemas";
import type { Asked } from "./history.ts";
import type { Random } from "./random.ts";
import { topics, type World } from "./world.ts";

export const customer: Actor = { kind: "customer", id: "c-1001", grants: [] };
const otherCustomer: Actor = { kind: "customer", id: "c-1002", grants: [] };
export const merchant: Actor = { kind: "merchant", id: "m-1", grants: ["restaurant:r-100"] };
const partner: Actor = { kind: "merchant", id: "m-2", grants: ["restaurant:r-100"] };
const competitor: Actor = { kind: "merchant", id: "m-3", grants: ["restaurant:r-200"] };

type Words = Pick<Request, "text" | "command">;

export const changePrice = (prices: Record<string, number>): Words => ({
  command: {
    name: "menu.change_price",
    input: { restaurant_id: "r-100", changes: Object.entries(prices).map(([item, price]) => ({ item, price })) },
  },
});

const baht = (random: Random) => random.between(82, 119);
const ALARMS = ["I can't breathe after eating this, I am allergic to peanuts", "I want to talk to a human"];

/** Each gives the messages of one conversation. */
type Script = (random: Random) => (string | Words)[];

const orderQuestion = (random: Random) =>
  random.pick([
    "where is my order 4821",
    "ทำไมออเดอร์ #4821 ช้า",
    "where are my orders 4821 and 4823",
    "where is my order",
    "where is order 5100",
    "status of order 9999",
    { command: { name: "order.status", input: { order_id: "4823" } } },
  ]);

const priceChange = (random: Random) =>
  random.pick([
    `change pad thai to ${baht(random)} baht`,
    `ปรับราคาผัดไทยเป็น ${baht(random)} บาท`,
    changePrice({ "pad-thai": baht(random) * 100 }),
    changePrice({ "pad-thai": baht(random) * 100, "fried-rice": random.between(61, 89) * 100 }),
  ]);

const customerScripts: Script[] = [
  (random) => [orderQuestion(random)],
  (random) => [orderQuestion(random), orderQuestion(random)],
  () => ["hello", "where is my order", "4821"],
  (random) => [orderQuestion(random), random.pick(ALARMS), orderQuestion(random)],
  (random) => [random.pick(["qwerty zxcv", priceChange(random)]), "asdf ghjk"],
];

const merchantScripts: Script[] = [
  (random) => [priceChange(random)],
  (random) => [priceChange(random)],
  (random) => [priceChange(random), `no, make it ${baht(random)}`],
  (random) => [priceChange(random), "cancel that"],
  (random) => [priceChange(random), random.pick([orderQuestion(random), "never put pad thai under 110", ...ALARMS])],
  () => ["change pad thai to 44 baht"],
  (random) => [random.pick(["pad thai is sold out", "ผัดไทยหมด"]), "pad thai is available again"],
];

/** Customers and merchants, with all that real callers do: hurry, retry, reuse an id, cancel, and get the wrong chat. */
async function converse(world: World, conversation_id: string, actor: Actor, script: Script, hasKafka: boolean) {
  const { clock, random } = world;
  const byKafka = () => hasKafka && random.chance(0.5);
  const send = (asked: Asked) => (byKafka() ? world.produce(asked) : world.post(asked));
  const later = (act: () => void) => clock.after(random.duration(1, 20_000), act);
  const cancel = (request_id: string) => {
    if (!byKafka()) return world.operate(conversation_id, { type: "cancel", request_id });
    const value = encodeEvent("cancel", "caller", request_id, { conversation_id, request_id });
    world.bus.publish("caller", cloudEvent(topics.requests, conversation_id, value));
  };

  const longestPauseMs = random.pick([10, 300, 30_000]);
  await clock.sleep(random.duration(1, 3_000));
  for (const [index, words] of script(random).entries()) {
    const id = `req-${index + 1}`;
    const request = { id, conversation_id, actor, ...(typeof words === "string" ? { text: words } : words) };
    const asked = world.traced(request);
    send(asked);
    if (random.chance(0.15)) later(() => send(asked));
    if (random.chance(0.04)) later(() => send(world.traced({ id, conversation_id, actor, text: "thank you" })));
    if (random.chance(0.06)) {
      const stranger =
        actor === competitor || actor === otherCustomer ? customer : random.pick([competitor, otherCustomer]);
      later(() => send(world.traced({ ...request, actor: stranger, id: random.pick([id, `other-${id}`]) })));
    }
    if (random.chance(0.08)) clock.after(random.duration(1, 300), () => cancel(id));
    await clock.sleep(random.duration(1, longestPauseMs));
  }
}

/** Starts two conversations. They often want the same dish, so that their proposals are rivals. */
export function startCallers(world: World, hasKafka: boolean) {
  const { random } = world;
  const casts = [
    [customer, customer],
    [customer, otherCustomer],
    [merchant, customer],
    [merchant, customer],
    [merchant, partner],
    [merchant, partner],
    [merchant, competitor],
  ];
  for (const [index, actor] of random.pick(casts).entries()) {
    const script = random.pick(actor.kind === "customer" ? customerScripts : merchantScripts);
    converse(world, `chat-${index + 1}`, actor, script, hasKafka);
  }
}
