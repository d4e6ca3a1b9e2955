export * from "./connect.ts";
export { BackendFault } from "./faults.ts";
export * from "./openapi.ts";
export * from "./ports.ts";
export type { Transport } from "./transport.ts";
