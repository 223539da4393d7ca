# The console's catalog pages, and a rehearsal's report.
lead: What is on sale, and what is due to follow. To start from a product, open it and download its files.
code: Code
name: Name
version: Version
from: From
status: Status
before: Before
after: After
sample: Sample
market_rules: Market rules
from_the_start: The start
day_hint: The market's own day. Leave it empty for today.
statuses:
  CURRENT: In force
  SCHEDULED: Scheduled
  RETIRING: Going off sale
  SUPERSEDED: Superseded
  RETIRED: Off sale
history:
  title: Versions
  lead: A version never changes. Each quote and each sale keeps the one that priced it.
  published: Published
  by: By
upload:
  title: Upload files
  lead: We check them, run their examples and show what would change. Nothing goes on sale yet.
  files: Files
  hint: Products and market rules in YAML, with the parts and CSV tables that they name, or a zip of them. Up to 600 kB.
  button: Check
  problems:
    one: The files have a mistake
    other: The files have {count} mistakes
  errors:
    none: Choose at least one YAML file, or a zip that has one.
    wrong_kind: Only YAML, CSV and zip files can be read. Save a spreadsheet as CSV UTF-8.
    not_a_zip: The zip cannot be opened. It may be damaged, or have a password.
    too_large: The files come to more than 600 kB.
review:
  title: What would change
  lead: The files are sound. Nothing has been published yet.
  nothing: The files are sound, and the catalog already has them.
  new: New
  same: Same as version {version}
  differs: Differs from version {version}
  differences: Differences in {code}
  scheduled: Version {version} is scheduled for {day}. Publishing for then or earlier calls it off.
  off_sale: It has been off sale since {day}. Publishing puts it back on sale.
  retiring: It goes off sale on {day}. Publishing for then or earlier calls that off, and publishing for later puts it back on sale.
  place: Where
  examples:
    one: Its example holds
    other: All {count} examples hold
rehearsal:
  title: Rehearsal
  text: Rate past cases with these files, and see whose price or eligibility would change.
  button: Rehearse
  summary:
    one: "Rehearsed 1 past case. Changes: {changes:,}."
    other: "Rehearsed {count:,} past cases. Changes: {changes:,}."
  changes: Cases that would change
  case: Case
  more: "This page stops at 10,000 cases and lists 50 changes. For all of them, run:"
effects:
  dearer: Would pay more
  cheaper: Would pay less
  declined: Would be declined
  accepted: Would now get a price
  referred: Would be referred to a manager
  unreferred: Would no longer be referred
  unknown: Cannot be rated on what was asked at the time
results:
  none: No such product
  referred: "{premium}, referred ({rules})"
  declined: Declined ({rules})
  lacking: Lacks {facts}
publish:
  title: Publish
  text: New quotes use the new version from its first day. Open quotes keep their own.
  day: First day
  button: Publish {codes}
  not_allowed: Only a manager or an admin can publish.
  done: Published.
retire:
  title: Take it off sale
  text: Its open quotes stand until they expire, and its sales keep their versions. Reminders about it stop. Publishing its files again puts it back on sale.
  day: First day off sale
  button: Take {code} off sale
  done: It goes off sale on the day shown.
refusals:
  CATALOG_CHANGED: Someone has published since you checked these files. The differences below are up to date, so look at them again.
  ALREADY_RETIRED: It is already off sale by that day.
