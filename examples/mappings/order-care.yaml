# A company's own order service, with idempotency keys, money in baht, and one field whose time is not ISO.
base_url: https://orders.example/api
auth:
  type: bearer
  token: { env: ORDER_CARE_TOKEN }
money: baht
abilities:
  idempotency_keys: true

statuses:
  NEW: placed
  PREPARING: cooking
  ON_THE_WAY: delivering
  COMPLETED: delivered
  VOID: cancelled
  OK: applied
  DENIED: refused

errors:
  - { status: 404, when: "error == 'not_found'", means: not_found }

operations:
  get_order:
    path: /orders/{order_id}
    response:
      order_id: id
      customer_id: customer.id
      status: state
      events: { $each: history, status: state, at: from_epoch_milliseconds(time) }
      promised_at: promisedAt
      total: payment.total
      refundable: payment.refundable
      note: not_null(delivery.instructions, '') # This backend leaves the field out when there is no note.
      lines:
        $each: items
        item: lineId
        name_th: name
        quantity: count
        price: paidEach
        refunded_quantity: refundedCount

  cancel_order:
    path: /orders/{order_id}/void
    headers: &keyed { Idempotency-Key: "{key}" }
    body: { reason: "{reason}" }
    response: &receipt { state: result }

  refund_items:
    path: /orders/{order_id}/refunds
    headers: *keyed
    body:
      amount: "{amount}"
      reason: "{reason}"
      items: { $each: lines, lineId: "{item}", count: "{quantity}" }
    response: *receipt

  set_note:
    method: PUT
    path: /orders/{order_id}/instructions
    headers: *keyed
    body: { text: "{note}" }
    response: *receipt

  get_write:
    path: /requests/{key}
    response: *receipt
