name: Name
email: Email address
role: Role
status: Status
language: Language
never: Never
or: or
cancel: Cancel
done: Done

roles:
  VIEWER: Reads sessions, the dashboard and the catalog.
  AGENT: Also takes over sessions and helps customers.
  MANAGER: Also decides approvals, publishes products and reads the audit trail.
  ADMIN: Also manages staff, API keys and models.

statuses:
  INVITED: Invited
  ACTIVE: Active
  DEACTIVATED: Deactivated
  EXPIRED: Expired
  REVOKED: Revoked

scopes:
  its_own: Only its own
  SESSIONS:
    name: Sessions
    hint: Conversations, the inbox and customers’ details.
  APPLICATIONS:
    name: Applications
    hint: Cases, approvals and sale files.
  CATALOG:
    name: Catalog
    hint: Products and prices.
  MODELS:
    name: Models
    hint: Routes, prompts and usage.
  AUDIT:
    name: Audit trail
    hint: Who did what. Needs the manager or admin role.
  LEADS:
    name: Follow-up
    hint: Leads, runs, messages and reports.
  EVENTS:
    name: Events
    hint: What becomes of each session, with no personal details. With the admin role, webhooks too.
  PRIVACY:
    name: Personal data
    hint: Export and erasure. Needs the manager or admin role.
  everywhere:
    name: All areas
    hint: With the admin role, this includes staff and API keys.

sign_in:
  title: Sign in to {tenant}
  button: Sign in
  with: Sign in with {provider}
  forgotten: Forgotten your password? Ask an admin to reset it.
  signed_out: You have signed out.

invitation:
  title: Choose your password
  lead: Welcome, {name}. You will sign in as {email}.
  button: Save and sign in
  gone:
    title: This link no longer works
    text: A link works once, for seven days. If you have already chosen a password, sign in. If not, ask an admin for a new link.

account:
  name_hint: Your colleagues see this.
  save: Save changes
  saved: Your changes are saved.
  no_password: You sign in with single sign-on, so you have no password here.

password:
  label: Password
  title: Change your password
  lead: This signs you out of every other browser.
  current: Current password
  new: New password
  hint: At least 12 characters. A few unrelated words work well.
  again: Confirm new password
  button: Change password
  changed: Your password has been changed.

staff:
  lead: Who can sign in to this console, and what they can do.
  last_sign_in: Last signed in
  you: You

invite:
  title: Invite someone
  lead: You will get a link to send them, with which they choose a password.
  button: Create the link

link:
  title: Send this link to {name}
  lead: Coverline has not emailed it. Send it to {email} yourself.
  label: One-time link
  hint: It works until {time}, for whoever has it. You cannot see it again.

member:
  activity: See their activity
  change_role: Save role
  role_changed: The role has been saved.
  reactivate: Reactivate
  reactivated: The account is active again.

deactivate:
  title: Deactivate {name}?
  text: They are signed out at once and cannot sign in again. Their name stays on their past work, and you can reactivate them later.
  links: Invitation and reset links that they issued stop working, and anyone they invited who has not signed in yet is deactivated too.
  keys: API keys that they made
  keys_hint: They may still know these keys, which go on working unless you revoke them. A program that uses a revoked key stops.
  revoke: Revoke {name}
  button: Deactivate
  done: The account has been deactivated.

reset:
  ACTIVE:
    title: Reset sign-in for {name}?
    text: They are signed out at once and their password and two-step sign-in stop working. You will get a link to send them, with which they choose a new one.
    button: Reset sign-in
  INVITED:
    title: Create a new link for {name}?
    text: Any link that they already have stops working.
    button: Create a new link

keys:
  lead: Keys let your own programs use the API.
  areas: Areas
  last_used: Last used
  expires: Expires
  no_expiry: Never

new_key:
  title: Create a key
  name_hint: Say what will use it, such as “Partner checkout”.
  areas_hint: Select only what the program needs.
  lifetimes:
    30: In 30 days
    90: In 90 days
    365: In a year
    never: Never
  button: Create key

key_made:
  title: Copy your new key
  label: API key
  hint: You cannot see it again. Keep it as you would a password.
  shown: This key was created earlier and cannot be shown again. If it is lost, revoke it and create another.

revoke:
  title: Revoke this key?
  text: Programs that use it stop working within seconds. You cannot undo this.
  button: Revoke
  done: The key has been revoked.

errors:
  blank:
    name: Enter a name.
    current_password: Enter your current password.
    new_password: Enter a new password.
    password: Enter a new password.
  no_email: Enter your email address.
  no_password: Enter your password.
  email: Enter an email address, like name@example.com.
  EMAIL_TAKEN: Someone on the staff already has this email address.
  name: Enter a name of up to 100 characters.
  role: Select a role.
  locale: Select a language.
  scopes: Select some areas, or else select only “All areas”.
  lifetime_days: Select when the key expires.
  carrier: Enter a carrier’s name in small letters, digits and underscores.
  current_password: That is not your current password.
  password: Enter from 12 to 200 characters.
  new_password: Enter from 12 to 200 characters.
  again: The two passwords are not the same.

refusals:
  WRONG_CREDENTIALS: That email address and password do not match. Check them and try again.
  SIGN_INS_LIMITED: There have been too many wrong passwords. Wait a few minutes, then try again.
  OIDC_FAILED: Single sign-on did not finish. Try again, and tell an admin if it keeps happening.
  OIDC_FLOW_INVALID: That sign-in took too long, or began in another tab or browser. Try again.
  OIDC_EMAIL_UNVERIFIED: Your sign-on provider has not verified your email address. Open your invitation link and sign in from there, or use a password.
  OIDC_OTHER_MEMBER: That account already signs in as another member of staff. Use your own, or choose a password.
  OIDC_NOT_STAFF: That account is not on the staff here. Try another, or ask an admin to invite you.
  LAST_ADMIN: There must always be an admin. Make someone else an admin first, and have them sign in.
  OWN_ACCOUNT: You cannot reset yourself. Change your password in your account instead.
  MEMBER_DEACTIVATED: This account is deactivated. Reactivate it first.
