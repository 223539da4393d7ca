# The console's page for the brand.
lead: What your customers see on every page, text, mail, PDF and consent.
save: Save
saved: The brand has been saved. Customers see it within 5 seconds.
name:
  label: Name
  hint: What customers call you.
legal_name:
  label: Legal name
  hint: The company that customers give their consent to.
color:
  label: Colour
  hint: "Like #0b6259. Text uses a shade of it that can be read."
logo:
  label: Logo
  hint: A PNG, JPEG or WebP of up to 500 kB. It stands beside the name.
  remove: Remove the logo
support_email:
  label: Support email
  hint: Where customers can write for help.
support_phone:
  label: Support phone
  hint: Where they can call.
mail_from:
  label: Send mail from
  hint: An address at your own domain, which your mail server is allowed to send for.
staffed_hours:
  label: Staffed hours
  hint: Customers who wait for a person are told these. Leave a day empty if nobody answers.
  opens: "{day}, from"
  closes: "{day}, until"
time_zone:
  label: Time zone
preview:
  title: Preview
  button: Preview
  unsaved: This is not saved yet.
  action: Continue
  text: Text message
  mail: Mail from
errors:
  name: Enter a name of up to 60 characters.
  legal_name: Enter a legal name of up to 100 characters.
  color: "Enter a colour like #0b6259."
  logo: Choose a PNG, JPEG or WebP of up to 500 kB and 4,000 by 4,000 pixels. Export an SVG as PNG.
  support_email: Enter an email address, like help@example.com.
  support_phone: Enter a phone number, like (800) 555-0100.
  mail_from: Enter an address at the domain of this site’s own host name.
  staffed_hours: Enter both times for each day that is staffed, like 09:00 and 18:00.
  time_zone: Select a time zone.
