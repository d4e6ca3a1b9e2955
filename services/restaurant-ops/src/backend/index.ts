export { checkMenus } from "./check.ts";
export { connectMenus, type Menus } from "./menus.ts";
