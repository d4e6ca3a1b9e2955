export * from "./aside.ts";
export { personIntents } from "./examples/for-a-person.ts";
export * from "./fallback.ts";
export * from "./normalize.ts";
export * from "./order-numbers.ts";
export * from "./patterns.ts";
export * from "./router.ts";
export * from "./screen.ts";
