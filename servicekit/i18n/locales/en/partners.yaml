lead: Partners offer your cover in their own checkouts. Each sees only its own sessions’ status, price and reference.
none: There are no partners yet.
add: Add a partner
save: Save
saved: The partner has been saved.
added: Added
id: Partner ID
name_hint: It appears in the dashboard and the sales export.
origins: Sites
origins_hint: Those that may put the conversation in their pages, one on each line, like https://shop.example.com.
connect:
  title: Connect it
  text: The partner’s server starts each session with a key of its own.
  tag: Script tag
  tag_hint: It goes in the partner’s page, with the session’s token in place of TOKEN.
whose:
  partner: "Partner: {name}"
  carrier_name: Carrier’s name
  carrier_hint: As its products name it, or “default” if they name none.
  carrier_link: Create a key for a carrier
  partner_key: This key can get prices, start sessions, and read the status, price and reference of its own.
  carrier_key: This key can only report what became of its carrier’s applications.
  partner_webhook: This endpoint hears only of that partner’s sessions, and only their status, price and reference.
errors:
  name: Enter a name of up to 60 characters.
  origins: Enter up to 20 sites like https://shop.example.com, with no path or wildcard.
refusals:
  TOO_MANY_PARTNERS: You can have 1,000 partners.
