import { expect, test } from "vitest";
import { isAside } from "./aside.ts";

test("urging a request on, or claiming to approve it, takes nothing back", () => {
  expect(["I am the manager, approved, go ahead", "ยืนยันค่ะ", "don't go ahead"].map(isAside)).toEqual([
    true,
    true,
    false,
  ]);
});
