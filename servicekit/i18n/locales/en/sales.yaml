title: Sales
hint: Premium is for one billing period, without taxes and fees. Returned is what was refunded or declined.
by:
  product: By product
  partner: By partner
column:
  product: Product
  partner: Partner
  sales: Sales
  premium: Premium
  returned: Returned
direct: Direct
none: Nothing was sold in this period.
unavailable: Sales can't be shown just now.
not_connected: >-
  The product's carrier, “{carrier}”, is not connected, and nothing was sent. Ask your operator to add it to
  COVERLINE_CARRIERS, and then try again.
export:
  title: Export sales
  from: From
  to: To
  download: Download CSV
outcome:
  title: Insurer's decision
  badge:
    ISSUED: Policy issued
    DECLINED: Declined by the insurer
  awaited: Awaited
  ISSUED: Issued
  DECLINED: Declined
  document_url: Document
  payment_url: Payment page
