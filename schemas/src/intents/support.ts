export const supportIntents = {
  order_status: {
    description: "Where an order is, when it will come, or why it is late.",
    examples: ["where is my order", "ทำไมออเดอร์ช้า"],
  },
};
