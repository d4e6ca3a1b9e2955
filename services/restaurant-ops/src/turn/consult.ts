import { ending, historyOf, type Model, tool } from "@ops-copilot/agent";
import { Fault, type Outcome, type Turn } from "@ops-copilot/schemas";
import { z } from "zod";
import type { Item } from "../menu.ts";
import { type Edit, mentionOf } from "../reading/edit.ts";
import { fold, keyOf } from "../reading/letters.ts";
import { act } from "./act.ts";
import { emptyDraft } from "./draft.ts";
import { changesOf, isPending } from "./pending.ts";
import type { Shop } from "./shop.ts";
import { fitsInNote } from "./state.ts";

const instructions = `A merchant wrote about their own menu, in Thai or English. Say which items and amounts they mean. They will be asked to confirm.
Amounts are in baht or percent. "A little" is about 5%, in whole baht. Hearsay, a plan for later or a negation is no change.
If the menu is not given whole, search it first, by every likely word in both languages.`;

const ITEMS_SHOWN = 60;
const NAME_CHARACTERS = 80;

const CHANGES = {
  price_to: { act: "price", mode: "to" },
  up_baht: { act: "price", mode: "by", direction: "up" },
  down_baht: { act: "price", mode: "by", direction: "down" },
  up_percent: { act: "price", mode: "by", direction: "up", percent: true },
  down_percent: { act: "price", mode: "by", direction: "down", percent: true },
  sold_out: { act: "stock", available: false },
  on_sale: { act: "stock", available: true },
  never_below: { act: "rule", bound: "min" },
  never_above: { act: "rule", bound: "max" },
  show_price: { act: "ask" },
} satisfies Record<string, Partial<Edit>>;

const Change = z.object({
  change: z.enum(Object.keys(CHANGES) as (keyof typeof CHANGES)[]),
  items: z.array(z.string()).describe("Item ids."),
  all_but_these: z.boolean().describe("The whole menu, less the items."),
  amount: z.number().min(0).max(1_000_000).describe("0 where none applies."),
});

const Reading = z.object({
  takes_back: z.boolean().describe("They withdraw or correct the prices that await approval."),
  changes: z.array(Change).describe("Empty if they ask for nothing, or you cannot tell."),
});

const shown = ({ id, names, price, available }: Item) => ({
  id,
  name: Object.values(names).join(" / ").slice(0, NAME_CHARACTERS),
  baht: price / 100,
  ...(!available && { sold_out: true }),
});

const searchOf = (items: Item[]) =>
  tool({
    description: `The items whose names hold any of these words, ${ITEMS_SHOWN} at a time.`,
    source: "menu",
    input: z.object({ words: z.array(z.string().min(1)).min(1).max(30), skip: z.int().nonnegative() }),
    async run({ words, skip }) {
      const keys = words.map((word) => keyOf(fold(word))).filter(Boolean);
      const matches = items.filter(({ id, names, aliases }) => {
        const name = keyOf(fold([id, ...Object.values(names), ...aliases].join("|")));
        return keys.some((key) => name.includes(key));
      });
      return { matches: matches.length, items: matches.slice(skip, skip + ITEMS_SHOWN).map(shown) };
    },
  });

function editOf({ change, items, all_but_these, amount }: z.infer<typeof Change>, shop: Shop): Edit {
  const edit = CHANGES[change];
  const hundredths = Math.round(amount * 100);
  const needsAmount = edit.act === "price" || edit.act === "rule";
  if (!items.every((id) => shop.items.has(id))) throw new Fault("invalid_input", "Use only item ids from the menu.");
  if (items.length === 0 && !all_but_these) throw new Fault("invalid_input", "Each change needs an item.");
  if (needsAmount && hundredths === 0) throw new Fault("invalid_input", `${change} needs an amount.`);
  return {
    ...edit,
    ...(all_but_these ? { dishes: [], all: true, except: items } : { dishes: items.map(mentionOf) }),
    ...(needsAmount && { amount: hundredths }),
    // A model's reading is only ever put to the merchant as a question.
    ...(edit.act !== "ask" && { doubt: "unsure" as const }),
  };
}

function carryOut({ takes_back, changes }: z.infer<typeof Reading>, correcting: boolean, shop: Shop) {
  const draft = emptyDraft(changes.map((change) => editOf(change, shop)));
  if (!fitsInNote({ edits: draft.edits }))
    throw new Fault("limit_exceeded", "That is too many items to confirm at once.");
  const takesBack = takes_back && shop.recent.some(isPending);
  if (draft.edits.some((edit) => edit.act !== "ask"))
    return act({ ...draft, correcting: correcting || takesBack }, shop);
  if (takesBack) return act({ ...draft, withdraw: "recent" }, shop);
  // Where plain code suspects a correction, the model cannot keep the old price approvable.
  return draft.edits.length > 0 && !correcting ? act(draft, shop) : undefined;
}

/** The model chooses items and amounts, and plain code does the rest. Undefined if it found nothing to do. */
export function consult(messages: string[], turn: Turn, correcting: boolean, shop: Shop, model: Model) {
  const items = [...shop.items.values()];
  const isSmall = items.length <= ITEMS_SHOWN;
  const awaiting = shop.recent.filter(isPending).flatMap(changesOf).slice(0, ITEMS_SHOWN);
  return model.work<Outcome | undefined>({
    instructions,
    data: {
      menu: isSmall ? items.map(shown) : `${items.length} items`,
      awaiting_approval: awaiting.map(({ item, price }) => ({ item, baht: price / 100 })),
      earlier: historyOf(turn.trace.filter(({ type }) => type !== "tool_result")),
      messages,
    },
    tools: isSmall ? {} : { search_menu: searchOf(items) },
    endings: {
      ...model.handoffs(),
      read_as: ending({
        description: "Say what the merchant wants.",
        input: Reading,
        run: (reading) => carryOut(reading, correcting, shop),
      }),
    },
  });
}
