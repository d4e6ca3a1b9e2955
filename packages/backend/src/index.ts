export * from "./connect.ts";
export { BackendFault } from "./faults.ts";
export * from "./openapi.ts";
export * from "./ports.ts";
export * from "./problems.ts";
export { menusSettings, ordersSettings } from "./settings.ts";
export type { Transport } from "./transport.ts";
