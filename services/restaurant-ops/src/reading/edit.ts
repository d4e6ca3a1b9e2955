import { z } from "zod";

/** A dish as it was named: the items that it may be, and whether the only one can be taken without asking. */
const Mention = z.object({ ids: z.array(z.string()), sure: z.boolean() });
export type Mention = z.infer<typeof Mention>;

/** One thing that a merchant asked for, as far as it has been said. Amounts are in hundredths. */
export const Edit = z.object({
  act: z.enum(["price", "stock", "rule", "forget", "ask"]),
  dishes: z.array(Mention),
  /** The whole menu, less `except`. */
  all: z.boolean().optional(),
  except: z.array(z.string()).optional(),
  amount: z.number().optional(),
  percent: z.boolean().optional(),
  rounding: z.enum(["round", "ceil", "floor"]).optional(),
  /** `reply` is a bare number in answer to "what price?". */
  mode: z.enum(["to", "by", "reply"]).optional(),
  direction: z.enum(["up", "down"]).optional(),
  from: z.number().optional(),
  available: z.boolean().optional(),
  bound: z.enum(["min", "max"]).optional(),
  /** Why it needs a yes first. */
  doubt: z.enum(["unsure", "condition"]).optional(),
  confirmed: z.boolean().optional(),
  /** Leave out the items whose new price would fail the check. */
  passingOnly: z.boolean().optional(),
});
export type Edit = z.infer<typeof Edit>;

export const mentionOf = (id: string): Mention => ({ ids: [id], sure: true });
export const isSettled = ({ ids, sure }: Mention) => sure && ids.length === 1;
export const idsOf = ({ dishes }: Pick<Edit, "dishes">) => dishes.flatMap(({ ids }) => ids);
export const hasTarget = ({ dishes, all }: Pick<Edit, "dishes" | "all">) => dishes.length > 0 || all === true;

export const priceEdit = ({ item, price }: { item: string; price: number }): Edit => ({
  act: "price",
  dishes: [mentionOf(item)],
  amount: price,
  mode: "to",
  confirmed: true,
});
