import { defineMessages } from "@ops-copilot/wording";

export const orderCareMessages = defineMessages("order-care", {
  en: {
    yes: "Yes",
    no: "No",
    more: "More",
    person: "Talk to a person",
    order: "Order {order}",
    order_choice:
      "Order {order}, {stage, select, placed {not started} cooking {cooking} ready {ready} delivered {delivered} cancelled {cancelled} other {on its way}}: {dishes}",
    which_order: "Which order do you mean?",
    what_number: "What is the number of the order?",
    staff_unknown_order: "This customer has no order {order}.",
    staff_still_open: "The same kind of change to order {order} is still open. It must be approved or rejected first.",
    unknown_order: "I can't find order {order} among your orders.",
    no_orders: "I can't find an order of yours to help with.",
    again: "Just to be sure:",
    unchanged: "All right, I haven't changed anything.",
    offer_person: "Would you like to talk to a person about it?",
    not_verified: "I couldn't confirm that this is allowed for order {order}, so I haven't changed anything.",
    under_way:
      "That is already being carried out for order {order}, so it can't be changed now. You'll hear how it ends.",
    needs_person: "I'm sorry about this. It needs a person to look into it.",
    order_needs_person: "I'm sorry about order {order}. This needs a person to look into it.",

    confirm_cancel: "The kitchen hasn't started on order {order} yet. Shall I cancel the whole order?",
    cannot_cancel: "I'm sorry, I can't cancel order {order}. {cause}",
    cancel_waiting:
      "I've asked a member of staff to approve cancelling order {order}. It isn't cancelled yet, and I'll tell you as soon as they decide.",
    cancel_still_waiting:
      "Your request to cancel order {order} is already waiting for approval. It isn't cancelled yet.",
    cancel_withdrawn: "I've withdrawn your request to cancel order {order}, so the order stands.",

    which_items: "I'm sorry about that. Which items of order {order} were missing or wrong?",
    how_many: "You ordered {quantity} × {name}. How many were missing or wrong?",
    counted: "{quantity} × {name}",
    confirm_refund:
      "I'm sorry about that. Shall I refund {amount, number, baht} baht for these items of order {order}?",
    replaces_waiting: "This takes the place of the refund that is waiting for approval.",
    cannot_refund: "I'm sorry, I can't make this refund for order {order} myself. {cause}",
    refunded_before: "{quantity} × {name} of order {order} has already been refunded ({amount, number, baht} baht).",
    one_more: "Another {name}",
    all_refunded: "Everything in order {order} has already been refunded.",
    refund_waiting:
      "I've asked a member of staff to approve a refund of {amount, number, baht} baht for order {order}. It hasn't been paid yet, and I'll tell you as soon as they decide.",
    refund_still_waiting: "A refund of {amount, number, baht} baht for order {order} is already waiting for approval.",
    refund_withdrawn:
      "I've withdrawn the refund of {amount, number, baht} baht for order {order}. Nothing will be paid.",

    what_note: "What would you like me to tell the rider of order {order}?",
    no_note: "Never mind",
    confirm_note: "Shall I pass this on to the rider of order {order}?\n“{note}”",
    confirm_note_removal: "Shall I take this back from the rider of order {order}?\n“{note}”",
    note_not_passed:
      "I haven't passed “{note}” on to the rider. If it is for them, send it again after “tell the rider”.",
    note_last_passed: "The last thing that I passed on to the rider was “{note}”.",
    cannot_note: "I'm sorry, I can't pass a note to the rider of order {order}. {cause}",
    note_too_long: "The rider's note has room for {room} more characters. Could you make it shorter?",
    note_present: "The rider of order {order} already has that note.",
  },
  th: {
    yes: "ใช่",
    no: "ไม่ใช่",
    more: "ดูเพิ่มเติม",
    person: "คุยกับเจ้าหน้าที่",
    order: "ออเดอร์ {order}",
    order_choice:
      "ออเดอร์ {order} {stage, select, placed {ร้านยังไม่เริ่มทำ} cooking {กำลังทำอาหาร} ready {รอไรเดอร์} delivered {จัดส่งแล้ว} cancelled {ยกเลิกแล้ว} other {กำลังจัดส่ง}}: {dishes}",
    which_order: "หมายถึงออเดอร์ไหน{asking}",
    what_number: "ขอทราบหมายเลขออเดอร์ได้ไหม{asking}",
    staff_unknown_order: "ลูกค้ารายนี้ไม่มีออเดอร์ {order}",
    staff_still_open: "ออเดอร์ {order} มีรายการแบบเดียวกันค้างอยู่ ต้องอนุมัติหรือปฏิเสธรายการนั้นก่อน",
    unknown_order: "ไม่พบออเดอร์ {order} ในรายการสั่งซื้อของคุณ{polite}",
    no_orders: "ไม่พบออเดอร์ของคุณที่ทำรายการนี้ได้{polite}",
    again: "ขอยืนยันอีกครั้งนะ{asking}",
    unchanged: "รับทราบ{polite} ไม่ได้เปลี่ยนแปลงอะไรนะ{asking}",
    offer_person: "ต้องการคุยกับเจ้าหน้าที่เรื่องนี้ไหม{asking}",
    not_verified: "ยืนยันไม่ได้ว่าออเดอร์ {order} ทำรายการนี้ได้ จึงยังไม่ได้เปลี่ยนแปลงอะไร{polite}",
    under_way: "กำลังดำเนินการเรื่องนี้ให้ออเดอร์ {order} อยู่ จึงแก้ไขไม่ได้แล้ว ได้ผลอย่างไรจะแจ้งให้ทราบ{polite}",
    needs_person: "ขออภัยด้วย{polite} เรื่องนี้ต้องให้เจ้าหน้าที่ตรวจสอบ",
    order_needs_person: "ขออภัยเรื่องออเดอร์ {order} ด้วย{polite} เรื่องนี้ต้องให้เจ้าหน้าที่ตรวจสอบ",

    confirm_cancel: "ร้านยังไม่เริ่มทำออเดอร์ {order} ต้องการยกเลิกทั้งออเดอร์ใช่ไหม{asking}",
    cannot_cancel: "ขออภัย{polite} ยกเลิกออเดอร์ {order} ให้ไม่ได้ {cause}",
    cancel_waiting: "ส่งคำขอยกเลิกออเดอร์ {order} ให้เจ้าหน้าที่อนุมัติแล้ว ตอนนี้ยังไม่ได้ยกเลิก ได้ผลแล้วจะแจ้งทันที{polite}",
    cancel_still_waiting: "คำขอยกเลิกออเดอร์ {order} รออนุมัติอยู่ ตอนนี้ยังไม่ได้ยกเลิก{polite}",
    cancel_withdrawn: "ถอนคำขอยกเลิกออเดอร์ {order} แล้ว ออเดอร์ยังอยู่ตามเดิม{polite}",

    which_items: "ขออภัยด้วย{polite} ออเดอร์ {order} มีรายการไหนที่ขาดหรือได้ผิดบ้าง{asking}",
    how_many: "สั่ง {name} ไว้ {quantity} ที่ ขาดหรือได้ผิดกี่ที่{asking}",
    counted: "{name} × {quantity}",
    confirm_refund:
      "ขออภัยด้วย{polite} ให้คืนเงิน {amount, number, baht} บาท สำหรับรายการเหล่านี้ในออเดอร์ {order} ใช่ไหม{asking}",
    replaces_waiting: "คำขอนี้จะใช้แทนคำขอคืนเงินที่รออนุมัติอยู่",
    cannot_refund: "ขออภัย{polite} คืนเงินรายการนี้ของออเดอร์ {order} ให้ทันทีไม่ได้ {cause}",
    refunded_before: "{name} × {quantity} ในออเดอร์ {order} คืนเงินไปแล้ว {amount, number, baht} บาท{polite}",
    one_more: "{name} อีก 1",
    all_refunded: "ออเดอร์ {order} คืนเงินครบทุกรายการแล้ว{polite}",
    refund_waiting:
      "ส่งคำขอคืนเงิน {amount, number, baht} บาท ของออเดอร์ {order} ให้เจ้าหน้าที่อนุมัติแล้ว ตอนนี้ยังไม่ได้คืนเงิน ได้ผลแล้วจะแจ้งทันที{polite}",
    refund_still_waiting: "คำขอคืนเงิน {amount, number, baht} บาท ของออเดอร์ {order} รออนุมัติอยู่{polite}",
    refund_withdrawn: "ถอนคำขอคืนเงิน {amount, number, baht} บาท ของออเดอร์ {order} แล้ว จะไม่มีการคืนเงินส่วนนี้{polite}",

    what_note: "ต้องการฝากบอกไรเดอร์ของออเดอร์ {order} ว่าอะไร{asking}",
    no_note: "ไม่ต้องแล้ว",
    confirm_note: "ให้ส่งข้อความนี้ถึงไรเดอร์ของออเดอร์ {order} ใช่ไหม{asking}\n“{note}”",
    confirm_note_removal: "ให้ลบข้อความนี้ที่ฝากถึงไรเดอร์ของออเดอร์ {order} ใช่ไหม{asking}\n“{note}”",
    note_not_passed: "ยังไม่ได้ส่ง “{note}” ถึงไรเดอร์นะ{asking} หากต้องการส่ง พิมพ์ “ฝากบอกไรเดอร์ว่า” ตามด้วยข้อความได้เลย{polite}",
    note_last_passed: "ข้อความล่าสุดที่ส่งถึงไรเดอร์คือ “{note}” {polite}",
    cannot_note: "ขออภัย{polite} ส่งข้อความถึงไรเดอร์ของออเดอร์ {order} ให้ไม่ได้ {cause}",
    note_too_long: "ข้อความถึงไรเดอร์เพิ่มได้อีก {room} ตัวอักษร ช่วยย่อให้สั้นลงได้ไหม{asking}",
    note_present: "ไรเดอร์ของออเดอร์ {order} มีข้อความนี้อยู่แล้ว{polite}",
  },
});
