# The console's catalog pages, and a rehearsal's report.
lead: What is on sale, and what is due to follow. Open a product to change it.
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
  actions: Actions
  edit: Edit
  edit_version: Edit version {version}
  restore: Restore version {version}
upload:
  title: Upload files
  lead: We check them, run their examples and show what would change. Nothing goes on sale yet.
  files: Files
  hint: Products and market rules in YAML, with the parts and CSV or xlsx tables that they name, or a zip of them. Up to 4 MB.
  button: Check
  problems:
    one: The files have a mistake
    other: The files have {count} mistakes
  errors:
    none: Choose a YAML, CSV or xlsx file, or a zip that has one.
    wrong_kind: Only YAML, CSV, xlsx and zip files can be read. Save a spreadsheet as xlsx or as CSV UTF-8.
    other_kind: A table can only take the place of a table, and YAML of YAML.
    same_name: Two of the files have the same name. A browser sends no folders, so upload them in a zip.
    which_one: Several files have that name. Upload it again, and choose one under “In place of”.
    not_a_zip: The zip cannot be opened. It may be damaged, or have a password.
    too_large: The files come to more than 4 MB, or there are more than 200.
over:
  title: Upload a file over these
  version: Upload a file over version {version}
  file: File
  hint: Such as a table with new rates, in CSV or xlsx. The other files stay as they are.
  instead_of: In place of
  namesake: The file of the same name
  button: Upload and compare
editor:
  title: Edit {codes}
  untitled: Edit the files
  lead: Your changes stay as you go from file to file, and touch no other product. Nothing is saved until you publish.
  added: No file had that name, so {paths} was added. Nothing reads it until the product names it. To replace a file, upload it again and choose that file under “In place of”.
  grid_hint: Add rows in the empty ones at the end, and empty a row to remove it.
  cells: Cells of {path}
  cell: "Row {row}, {column}"
  not_editable: This file is a workbook, is not UTF-8, or is too large to edit here. Download it, change it, and upload it below.
  compare: Compare
  as_text: Edit as text
  download: Download this file
  save: Download all as a zip
examples:
  title:
    one: An example no longer holds
    other: "{count} examples no longer hold"
  text: They must hold before you publish. Check that each new result is what you meant, and then update them.
  button: Update their premiums
review:
  title: What would change
  lead: The files are sound. Nothing has been published yet.
  nothing: The files are sound, and the catalog already has them.
  examples_next: The files are sound, but for their examples. Nothing has been published yet.
  restoring: These are the files of version {version}. Publishing them makes a new version that is the same.
  overtaken: "{name} published version {version} of {code} while you were working. Your files do not have that change, so publishing them undoes it."
  edit: Edit the files
  warnings: It can be published, but look at these first.
  more: "This page lists 200 of {count:,} differences. For all of them, run:"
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
  replace: Replace what was published while I was working
  replace_needed: Tick the box to replace the newer version, or edit your files to take in its change.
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
