# Follow-ups of every kind, on products/US-CABIN.yaml. ZIP code 05401 is in a flood zone.

- name: a follow-up is asked when it is needed, and dropped when it no longer is
  steps:
    - fill: {objective: CABIN}
      asks: [site, heating, fuel, sheds_none, sheds, boat_cover]
    - fill: {site: "1 Lake Rd, Stowe, Vermont 05672-1234", heating: STOVE, fuel: OIL, sheds: []}
      refused: fuel
    - fill: {site: "1 Lake Rd, Stowe, Vermont 05672-1234", heating: STOVE, fuel: WOOD, sheds: []}
      needs: {site: {street: 1 Lake Rd, city: Stowe, state: VT, postal_code: "05672"}}
      asks: [clearance]
    - fill: {clearance: "2.55"}
      refused: clearance
    - fill: {clearance: "2.50"}
      needs: {clearance: "2.5"}
      offers: {US-CABIN: 300.00}
      says: Low risk
    - fill: {decision: CHANGE}
    - fill: {heating: FURNACE, clearance: "2.5"}
      needs: {clearance: none, fuel: none}
      asks: [fuel]
    - fill: {fuel: OIL}
      waits: DECISION

- name: a follow-up of a look-up is asked once the look-up calls for it
  steps:
    - fill: {site: "2 Shore Rd, Burlington, VT 05401", heating: FURNACE, fuel: OIL, sheds: []}
      asks: [on_stilts]
      says: [High risk, "Is it raised on stilts?"]
    - say: "yes"
      offers: {US-CABIN: 300.00}
    - choose: US-CABIN
    - fill: {only_me: true}
      asks: [is_let, flooded, lenders_none, lenders]
    - fill: {is_let: false, flooded: false, lenders_none: true}
      says: ["On stilts: Yes", "Flooded before: No", A notice for Vermont.]
    - fill: {change: NEEDS}
    - fill: {site: {street: 9 Elm St, city: Boston, postal_code: "02134"}}
      needs: {on_stilts: none}
      waits: CONFIRM
      says: 9 Elm St, Boston, MA 02134
      never_says: [On stilts, Flooded before, A notice for Vermont.]

- name: an address must be whole, and its ZIP code one of its state
  steps:
    - fill: {site: 1 Lake Rd}
      refused: site
    - fill: {site: "1 Lake Rd, Stowe, VT 33101"}
      refused: site
    - fill: {site: "1 Bay Rd, Miami 33101", heating: FURNACE, fuel: OIL, sheds: []}
      offers: {US-CABIN: ineligible}

- name: a column is needed only in the rows that call for it
  steps:
    - fill: {objective: CABIN, sheds: [{use: STORAGE}, {use: SAUNA}]}
      refused: sheds.1.has_alarm
    - fill: {sheds: [{use: STORAGE}, {use: STORAGE}, {use: STORAGE}]}
      refused: sheds
    - fill: {sheds: [{use: STORAGE, has_alarm: true}, {use: SAUNA, has_alarm: false}]}
      needs: {sheds: [{use: STORAGE}, {use: SAUNA, has_alarm: "False"}]}

- name: an optional cover is added and taken off at the offer
  steps:
    - fill: {site: "1 Lake Rd, Stowe, VT 05672", heating: FURNACE, fuel: OIL, sheds: []}
      says: "Optional extras, if you want them: Boat cover."
      needs: {boat_limit: none}
    - say: Add Boat cover
      needs: {boat_limit: 2000.00}
      offers: {US-CABIN: 340.00}
      never_says: Optional extras, if you want them
    - say: Remove Boat cover
      needs: {boat_limit: none}
      offers: {US-CABIN: 300.00}

- name: an application's follow-ups and rules
  steps:
    - fill: {site: "1 Lake Rd, Stowe, VT 05672", heating: FURNACE, fuel: OIL, sheds: []}
    - choose: US-CABIN
    - fill: {only_me: true}
      asks: [is_let, lenders_none, lenders]
    - fill: {is_let: true, lenders: [{lender: First Bank, share: "80"}, {lender: Second Bank, share: "70"}]}
      refused: lenders
    - fill: {is_let: true, lenders: [{lender: First Bank, share: "80"}]}
      asks: [nights_let]
    - fill: {nights_let: "10"}
      says: "Nights let: 10"
    - fill: {change: ANSWERS}
    - fill: {is_let: false, nights_let: "10", lenders_none: true}
      says: "Lenders: None"
      never_says: Nights let
    - fill: {change: ANSWERS}
    - fill: {is_let: true, nights_let: "90"}
      says: We cover at most 30 nights of letting.
      handoff: NO_ELIGIBLE_PRODUCT
    - fill: {resolution: CONTINUE}
      by: agent
      waits: ANSWERS
    - fill: {nights_let: "20"}
    - fill: {confirmed: true}
      status: SUBMITTED

- name: in words, a choice gives away what it depends on, or else puts it in doubt
  steps:
    - fill: {objective: CABIN}
    - say: 1 Lake Rd
      says: I still need the city and ZIP code.
    - say: Stowe 05672
      needs: {site: {street: 1 Lake Rd, city: Stowe, state: VT, postal_code: "05672"}}
    - say: it burns oil
      needs: {heating: FURNACE, fuel: OIL}
    - say: change the fuel to wood
      says: [doesn't go with what I have for ‘Heating’, "by a stove or by a furnace?"]
    - say: a stove
      needs: {heating: STOVE, fuel: WOOD}
    - say: change the heating to furnace and the fuel to pellets
      needs: {heating: FURNACE, fuel: none}
      says: "I've left out ‘Fuel: Pellets’"
    - say: propane
    - say: none
      waits: DECISION
    - say: make the boat limit $5,000
      says: Would you like a boat covered too?
    - say: "yes"
      offers: {US-CABIN: 400.00}
