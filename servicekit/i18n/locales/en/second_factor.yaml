name: Two-step sign-in
is_on: "On"
is_off: "Off"
account_on: You give a code from your authenticator app each time you sign in.
account_off: Protect your account with a code from an authenticator app.
manage: Manage two-step sign-in
qr: QR code for an authenticator app
removed: Two-step sign-in is off.
wrong_code: That code is not right, or has been used. Wait for the next one and try again.
code:
  title: Enter your code
  label: Code
  hint: The six digits in your authenticator app, or a recovery code.
  lost: If you have lost both, ask an admin to reset your sign-in.
add:
  title: Set up two-step sign-in
  required: An admin requires this of all staff.
  scan: Scan this with an authenticator app, or type the key into it.
  key: Key
  hint: The six digits that the app now shows.
  button: Turn on
added:
  title: Two-step sign-in is on
  left:
    one: You have {count} recovery code left. Enter a code to make new ones, or to turn it off or move to another phone.
    other: You have {count} recovery codes left. Enter a code to make new ones, or to turn it off or move to another phone.
  replace: Make new recovery codes
  remove: Turn off
recovery_codes:
  title: Keep your recovery codes
  text: Each signs you in once if you lose your phone. You cannot see them again, so keep them somewhere safe.
  done: I have kept them
too_old:
  title: Sign in again first
  text: Two-step sign-in can be set up only just after signing in.
policy:
  optional: Staff choose for themselves whether to use it.
  required: All staff must use it. Anyone who does not is asked to set it up.
  require: Require it of all staff
  relax: Stop requiring it
  saved: The rule has been changed.
refusals:
  NO_SECOND_FACTOR: Two-step sign-in is already off.
  WRONG_CODES_LIMITED: There have been too many wrong codes. Try again in an hour, or ask an admin to reset your sign-in.
  SECOND_FACTOR_ADDED: Two-step sign-in is already on.
