# Car insurance: topics, look-ups, conflicts and tiers.

- name: five topics by forms, each with only its own fields
  vehicle: &camry {value: 24000, theft_risk: MEDIUM}
  steps:
    - {fill: {objective: AUTO}, topic: driver, asks: [years_licensed, other_drivers_none, other_drivers]}
    - {fill: {years_licensed: 12, other_drivers: [{full_name: ""}], other_drivers_none: false}, refused: other_drivers}
    - fill: {years_licensed: 12, other_drivers: [{full_name: ""}], other_drivers_none: true}
      topic: vehicle
      asks: [vehicle_year, vehicle_make, vehicle_model, vin, ownership, annual_miles]
    - {fill: {vin: 4T1OOPS}, refused: vin}
    - fill: {vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry, vin: <vin>, ownership: FINANCED, annual_miles: "12,000"}
      topic: history
      never_says: ["2,022", checked the records]
    - {fill: {incidents: [{kind: SPEEDING, date: ""}]}, refused: incidents.0.date}
    - {fill: {incidents: [], months_uninsured: 0}, topic: coverage, says: ["$24,000.00", Driving record check]}
    - fill: {liability_limit: "100_300", damage_cover: FULL, deductible: "500", start_date: <today+7>}
      waits: DECISION
      topic: none
      offers: &tiers {US-AUTO CHOSEN: 1200.00, US-AUTO SAVER: 1010.00, US-AUTO PLUS: 1430.00}
    - {fill: {decision: ACCEPT}, refused: recommendation_id}
    - {choose: SAVER, waits: ANSWERS, needs: {deductible: "1000"}}
    - {fill: {details_true: true}, waits: CONFIRM, says: [Saver, "$1,010.00", "Deductible: $1,000", electronic]}
    - {fill: {confirmed: true}, status: SUBMITTED, says: [PDF, cancel]}

- name: five topics in words, with a second driver who is named only once
  steps:
    - {say: I need car insurance, topic: driver}
    - {say: 12 years, topic: driver, says: anyone else}
    - {say: my wife Mary Lee, topic: driver, says: [Mary Lee, date of birth]}
    - {say: "May 4, 1990", topic: driver, says: years}
    - {say: "10", topic: vehicle}
    - {say: "2022 Toyota Camry, financed", topic: vehicle, says: miles}
    - {say: about 1000 a month, topic: history, needs: {annual_miles: 12000}}
    - {say: a speeding ticket on March 31, topic: history}
    - {say: none, topic: coverage}
    - {say: "100/300, full coverage, $500 deductible, starting tomorrow", waits: DECISION}
    - {say: the saver one, waits: ANSWERS}
    - {say: "yes", waits: CONFIRM, says: "Insured: <name>, born November 14, 1992; Mary Lee, born May 4, 1990"}
    - {say: "Yes, submit it", status: SUBMITTED}

- name: what is given early is not asked again, and going back steps through the topics
  vehicle: *camry
  steps:
    - fill: {vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry, vin: <vin>, ownership: OWNED, annual_miles: 12000}
      topic: driver
    - {press: BACK, topic: driver, says: no earlier step}
    - {fill: {years_licensed: 12, other_drivers: []}, topic: history}
    - {press: BACK, topic: vehicle, says: Camry}
    - {say: go back, topic: driver}
    - {say: that's right, topic: history}
    - {fill: {incidents: [], months_uninsured: 0}, topic: coverage}
    - {fill: {liability_limit: "100_300", damage_cover: FULL, deductible: "500", start_date: <today+7>}, offers: *tiers}
    - {press: BACK, topic: coverage, offers: {}}
    - {fill: {}, offers: *tiers, never_says: checked the records}
    - {fill: {decision: CHANGE}, asks: topic}
    - {fill: {topic: history}, topic: history}
    - {fill: {incidents_none: true, incidents: [{kind: SPEEDING, date: <today-100>}]}, waits: DECISION, says: "was $1,200.00"}

- name: a correction runs again only the look-up that rested on it
  vehicle: *camry
  steps:
    - &quote
      fill: &all
        years_licensed: 12
        other_drivers: []
        vehicle_year: 2022
        vehicle_make: Toyota
        vehicle_model: Camry
        vin: <vin>
        ownership: FINANCED
        annual_miles: 12000
        incidents: []
        months_uninsured: 0
        liability_limit: "100_300"
        damage_cover: FULL
        deductible: "500"
        start_date: <today+7>
      offers: *tiers
    - {say: actually it's a 2021, says: The car's value, never_says: Driving record check, waits: DECISION}
    - {say: I only drive 4000 miles a year, never_says: checked the records, says: "$1,020.00"}
    - {fill: {decision: CHANGE}}
    - fill:
        other_drivers:
          - {full_name: <name>, date_of_birth: <born>, years_licensed: 12}
          - {full_name: mary lee, date_of_birth: <born 36>, years_licensed: 9}
          - {full_name: Mary Lee, date_of_birth: <born 36>, years_licensed: 10}
      needs: {other_drivers: [{full_name: Mary Lee, date_of_birth: <born 36>, years_licensed: 10}]}
      says: Driving record check
      never_says: The car's value

- name: an incident needs no closer day than its price does
  vehicle: *camry
  steps:
    - *quote
    - {say: I forgot a speeding ticket last spring, waits: DECISION, says: "$1,440.00"}
    - say: I also ran a red light in 2026
      topic: history
      says: [Other violation, would not be the same]
      never_says: "$"
    - {say: go back, topic: vehicle, never_says: would not be the same}
    - {say: that's right, topic: history, says: "some day in 2026"}
    - {say: in January, says: ["some day in Jan 2026", which day]}
    - {say: "no wait, it was in October", waits: DECISION, says: "$1,620.00"}
    - {fill: {decision: CHANGE}}
    - {fill: {topic: history}, topic: history}
    - fill: {incidents: [{kind: SPEEDING, date: 2026-03-01 ~ 2026-05-31}, {kind: SPEEDING, date: about two years ago}]}
      says: "$1,620.00"
    - {choose: CHOSEN, waits: ANSWERS, asks: [details_true]}
    - {fill: {details_true: true}, waits: CONFIRM}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: an incident is a driver's own, and leaves with them
  vehicle: *camry
  steps:
    - *quote
    - {say: "add my wife Mary Lee, born 4 May 1990, licensed 10 years", says: "$1,320.00"}
    - {say: Mary got a speeding ticket last spring, says: "2026, Mary Lee"}
    - {say: I had a speeding ticket last spring too, says: ["2026, Mary Lee; Speeding", "$1,848.00"]}
    - {say: "her name is Maria, not Mary", says: "2026, Maria Lee"}
    - {say: "add my other car too, a 2015 Civic", says: covers one car, needs: {vehicle_model: Camry}}
    - {say: take Maria off, says: "$1,440.00", needs: {other_drivers: []}}

- name: another name is verified again, and so is its driving record
  vehicle: *camry
  steps:
    - *quote
    - {say: my name is actually Dana Leigh, waits: OTP_CODE}
    - {say: <code>, offers: *tiers, says: Driving record check}

- name: an applicant who turns out to be one of the other drivers is insured once
  vehicle: *camry
  steps:
    - *quote
    - {fill: {decision: CHANGE}}
    - fill: {other_drivers: [{full_name: Mary Lee, date_of_birth: <born>, years_licensed: 10}]}
    - {say: my name is actually Mary Lee, waits: OTP_CODE}
    - {fill: {code: <code>}}
    - {choose: CHOSEN, waits: PARTIES}
    - {fill: {only_me: true}, needs: {other_drivers: []}, says: listed them once}

- name: raising the deductible prices it again, from the tier that was accepted
  vehicle: *camry
  steps:
    - *quote
    - {say: raise my deductible, waits: DECISION, says: ["$1,000 (was $500)", "$1,110.00 a year (was $1,200.00 a year)"]}
    - {choose: PLUS, waits: ANSWERS, needs: {deductible: "500", liability_limit: "250_500"}}
    - {press: BACK, waits: DECISION, needs: {deductible: "1000"}}
    - {choose: PLUS}
    - say: make the deductible $2,000
      waits: DECISION
      needs: {deductible: "2000", liability_limit: "250_500"}

- name: supposing a higher deductible proposes it, until an offer is chosen
  vehicle: *camry
  steps:
    - *quote
    - {say: "what if I raise the deductible?", needs: {deductible: "500"}, says: "$1,000 (was $500)"}
    - {say: "yes", waits: DECISION, says: "$1,110.00 a year (was $1,200.00 a year)"}
    - {choose: CHOSEN, waits: ANSWERS}
    - {say: "what if I raise the deductible?", waits: ANSWERS, needs: {deductible: "1000"}, says: on each claim}

- name: two changes in one message are both made, also after a tier is chosen
  vehicle: *camry
  steps:
    - *quote
    - {choose: SAVER, waits: ANSWERS}
    - {say: lower the liability to 25/50 and make the deductible 2k, needs: {liability_limit: "25_50", deductible: "2000"}}

- name: no tickets says nothing of accidents
  steps:
    - &to_history
      fill: {objective: AUTO, years_licensed: 12, other_drivers: [], vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry,
             ownership: OWNED, annual_miles: 12000}
    - {say: "no tickets, no lapse", topic: history, says: [any other kind, DUI], needs: {months_uninsured: 0}}
    - {say: an at-fault accident on March 31, topic: coverage, says: At-fault accident}

- name: the other kinds of incident are asked about only once
  steps:
    - *to_history
    - {say: no tickets, says: any other kind}
    - {say: no accidents either, says: "Accidents and violations: None"}

- name: cover that cannot be had is asked for again, with the reason
  vehicle: *camry
  steps:
    - *quote
    - &liability_only {say: make it liability only, topic: coverage, status: ACTIVE, offers: {}, says: must have collision}
    - {fill: {damage_cover: LIABILITY_ONLY}, topic: coverage, says: must have collision}
    - {say: actually the car is paid off, waits: DECISION, says: $672.00}

- name: liability only has no deductible to choose, until full coverage is wanted
  vehicle: *camry
  steps:
    - fill: {objective: AUTO, years_licensed: 12, other_drivers: [], vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry,
             vin: <vin>, ownership: OWNED, annual_miles: 12000, incidents: [], months_uninsured: 0}
    - {say: 100/300, says: Do you want full coverage}
    - {say: liability only, says: When should coverage start, never_says: deductible}
    - say: tomorrow
      needs: {deductible: none}
      offers: {US-AUTO CHOSEN: 672.00, US-AUTO SAVER: 572.00, US-AUTO PLUS: 812.00}
      never_says: Deductible
    - {say: "am I covered if an uninsured driver hits me?", says: $500 with liability only}
    - {say: "how can I make it cheaper?", says: "changing these: Liability limits."}
    - {say: actually make it full coverage, says: Which deductible}
    - {say: $500, waits: DECISION, says: "$1,200.00"}

- name: a form that gives a deductible with liability only is taken, and told what was left out
  vehicle: *camry
  steps:
    - fill: {objective: AUTO, years_licensed: 12, other_drivers: [], vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry,
             vin: <vin>, ownership: OWNED, annual_miles: 12000, incidents: [], months_uninsured: 0,
             liability_limit: "100_300", damage_cover: LIABILITY_ONLY, deductible: "1000", start_date: <today+7>}
      needs: {deductible: none}
      says: ["left out ‘Deductible: $1,000’", $672.00]
    - choose: CHOSEN
    - {fill: {details_true: true}, waits: CONFIRM, never_says: "Deductible:"}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: a conflict is raised before the rest of its topic is asked
  vehicle: *camry
  steps:
    - fill: {objective: AUTO, years_licensed: 12, other_drivers: [], vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry,
             ownership: FINANCED, annual_miles: 12000, incidents: [], months_uninsured: 0}
      topic: coverage
    - {say: liability only, topic: coverage, says: [must have collision, Do you want full coverage]}
    - {say: full coverage, topic: coverage, never_says: must have collision, needs: {damage_cover: FULL}}

- name: a look-up that fails for good holds back the next topic
  vehicle: *camry
  steps:
    - fault: {target: driving, kind: refusal, count: 1}
    - {fill: *all, handoff: ERROR, never_says: checked the records}
    - fault: {target: vehicles, kind: refusal, count: 1}  # It has answered, and is not asked again.
    - {by: agent, fill: {resolution: CONTINUE}, offers: *tiers, says: checked the records}

- name: someone else can pay, and the drivers stay as they were
  vehicle: *camry
  steps:
    - *quote
    - {choose: CHOSEN}
    - {fill: {details_true: true}}
    - {fill: {change: PARTIES}, waits: PARTIES, says: pay for it}
    - {fill: {parties: [{role: INSURED, full_name: Robin Lee, date_of_birth: <born 72>}]}, refused: parties.0.role}
    - fill: {parties: [{role: PAYER, full_name: Robin Lee, date_of_birth: <born 72>}]}
      waits: CONFIRM
      says: ["Insured: <name>", "Payer: Robin Lee", "$1,200.00"]

- name: an automated refusal is explained, and goes to a person
  vehicle: {value: 24000, salvage_title: true}
  steps:
    - fill: *all
      handoff: NO_ELIGIBLE_PRODUCT
      offers: {US-AUTO: ineligible}
      says: [salvage title, automated decision]
