import { answer } from "@ops-copilot/agent";
import { AvailabilityChange, ChangePriceCommand, type Command, Fault, type Outcome } from "@ops-copilot/schemas";
import { type Edit, mentionOf, priceEdit } from "../reading/edit.ts";
import { act, showMenu } from "./act.ts";
import { emptyDraft } from "./draft.ts";
import type { Shop } from "./shop.ts";
import { listed, PRICE_CHANGE } from "./wording.ts";

function editsOf({ name, input }: Command): Edit[] {
  if (name === PRICE_CHANGE) return ChangePriceCommand.parse(input).changes.map(priceEdit);
  if (name !== "menu.set_availability") throw new Fault("invalid_input", `There is no command "${name}".`);
  const { changes } = AvailabilityChange.parse(input);
  return changes.map(({ item, available }) => ({ act: "stock", dishes: [mentionOf(item)], available }));
}

export function runCommand(command: Command, shop: Shop): Outcome {
  if (command.name === "menu.show") return showMenu(shop);
  const edits = editsOf(command);
  const ids = edits.flatMap(({ dishes }) => dishes.flatMap((dish) => dish.ids));
  const missing = ids.filter((id) => !shop.items.has(id));
  if (missing.length > 0) {
    return answer("refused", shop.say.notOnMenu(listed(missing, String, shop.language).replaceAll("\n", ", ")));
  }
  const repeated = ids.toSorted().find((id, at, sorted) => id === sorted[at + 1]);
  return repeated ? answer("refused", shop.say.twice(repeated)) : act(emptyDraft(edits), shop);
}
