export const restaurantIntents = {
  menu: {
    description: "See or change the prices of one's own menu, mark items sold out, or keep a price rule.",
    examples: ["change the price of pad thai to 90", "ขอปรับราคาเมนูในร้านฉัน"],
  },
};
