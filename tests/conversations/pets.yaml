# Several pets on one policy, on tests/catalog/products/US-PETS.yaml.

- name: in words, each pet is asked about by name and none is an insured person
  steps:
    - say: I need pet insurance
    - say: Max is a 3 year old lab and Luna is a siamese
      says: "Luna: How old is it?"
    - say: "13"
      says: "Luna: Does it live only indoors?"
    - say: "yes"
      needs:
        pets:
          - {pet_name: Max, species: DOG, breed: LABRADOR, pet_age: "3"}
          - {pet_name: Luna, species: CAT, breed: SIAMESE, pet_age: "13", indoor: "True"}
    - say: 412 Oak Street, Austin, TX 78701
    - say: "yes"
      offers: {US-PETS CHOSEN: 79.73, US-PETS SAVER: "*", US-PETS PLUS: "*"}
    - choose: CHOSEN
    - say: just me
      says: ["Insured: Dana Lee", Multi-pet discount]
    - say: yes, I confirm
      status: SUBMITTED

- name: by forms, a breed must be one of its kind
  steps:
    - fill: {objective: PETS}
      asks: [pets, pet_home, reimbursement, wellness]
    - fill: {pets: []}
      refused: pets
    - fill: {pets: [{pet_name: Rex, species: DOG, breed: SIAMESE, pet_age: "2"}]}
      refused: pets.0.breed
    - fill:
        pets: [{pet_name: Rex, species: DOG, breed: BULLDOG, pet_age: "2"}]
        pet_home: 9 Elm St, Boston, MA 02134
        wellness: false
    - choose: PLUS
    - fill: {only_me: true}
      says: ["Reimbursement: 90%", "bulldog's airways"]
    - fill: {confirmed: true}
      status: SUBMITTED

- name: where it is not sold, nothing more is asked
  steps:
    - fill: {pet_home: "1 Palm Ave, Honolulu, HI 96813"}
      offers: {US-PETS: ineligible}
      says: We do not sell in
      never_says: Tell me about each pet

- name: a form's cell that does not apply to its record is left out, and the reply says so
  steps:
    - fill: {pets: [{pet_name: Tom, species: CAT, breed: MIXED, pet_age: "2", indoor: true}]}
      never_says: left out
    - fill: {pets: [{pet_name: Rex, species: DOG, breed: BEAGLE, pet_age: "2", indoor: true}]}
      needs: {pets: [{pet_name: Rex, species: DOG, breed: BEAGLE, pet_age: "2"}]}
      says: "left out ‘Lives indoors: Yes’"
