import type { Bounds } from "@ops-copilot/agent";
import type { Bilingual } from "@ops-copilot/schemas";

/** Money is in satang. Null means that the backend does not say. */
export interface Item {
  id: string;
  names: Partial<Bilingual>;
  /** Other names that people use for it. */
  aliases: string[];
  price: number;
  cost: number | null;
  minPrice: number | null;
  maxPrice: number | null;
  available: boolean;
}

export interface Menu {
  restaurantId: string;
  items: Item[];
  /** For compare-and-set, where the backend has it. */
  version?: string;
}

export interface MenuReader {
  /** Undefined if there is no such restaurant. Throws a `Fault` if it could not look, or may not. */
  read(restaurantId: string, bounds: Bounds): Promise<Menu | undefined>;
}
