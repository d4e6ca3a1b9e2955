import { tool } from "@ops-copilot/agent";
import { ShowMenuCommand } from "@ops-copilot/schemas";
import type { MenuReader } from "./menu.ts";

export const menuTools = (menus: MenuReader) => ({
  read_menu: tool({
    description: "A restaurant's items with their prices, costs and allowed ranges, in satang.",
    source: "menu",
    input: ShowMenuCommand,
    run: ({ restaurant_id }, bounds) => menus.read(restaurant_id, bounds),
  }),
});
export type MenuTools = ReturnType<typeof menuTools>;
