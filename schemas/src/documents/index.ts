export { asyncApi } from "./asyncapi.ts";
export { jsonSchemas, toJsonSchema } from "./json-schema.ts";
export { openApi } from "./openapi.ts";
