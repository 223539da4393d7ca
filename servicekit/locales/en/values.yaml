language: English
yes: Yes
no: No
sometime: "some day in {stretch}"
