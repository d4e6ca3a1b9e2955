import type { System } from "../support/system.ts";

/** All that users can read of the recorded conversations that are at rest. */
export async function readBack({ call }: System) {
  const paths = [
    ...["answered", "case", "erased", "shop", "superseded"].map((id) => `/v1/conversations/${id}/responses`),
    ...["/v1/actions", "/v1/cases", "/v1/cases/case", "/v1/switches", "/v1/conversations?q=4821"],
  ];
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, (await call("admin", "GET", path)).body])),
  );
}
