language: English
yes: Yes
no: No
during: "some day in {period}"
sometime: "some day in {stretch}"
