# Low block and counter: they sit deep, win it, and send one runner away.
name: Granite Rovers
kit: {shirt: "#4a525a", shorts: "#f28c28"}
formation: 3-1
tactics:
  pressing: 48
  line: 27
  width: 62
  tempo: 54
  directness: 75
  shoot_on_sight: 27
  marking: zone
players:
  - {number: 1, name: Davit Beridze, role: keeper,
     pace: 51, stamina: 52, reaction: 65, vision: 58, memory: 60, power: 64,
     passing: 60, shooting: 44, dribbling: 46, tackling: 44, keeping: 72}
  - {number: 2, name: Callum Brodie, role: defender,
     pace: 62, stamina: 49, reaction: 61, vision: 49, memory: 64, power: 62,
     passing: 54, shooting: 46, dribbling: 49, tackling: 80, keeping: 40}
  - {number: 4, name: Moussa Keita, role: defender,
     pace: 63, stamina: 49, reaction: 60, vision: 55, memory: 61, power: 58,
     passing: 53, shooting: 48, dribbling: 49, tackling: 80, keeping: 40}
  - {number: 6, name: Andrei Lupescu, role: defender,
     pace: 63, stamina: 48, reaction: 57, vision: 52, memory: 62, power: 59,
     passing: 58, shooting: 52, dribbling: 45, tackling: 78, keeping: 42}
  - {number: 9, name: Tiago Valente, role: forward,
     pace: 69, stamina: 55, reaction: 59, vision: 51, memory: 61, power: 56,
     passing: 58, shooting: 68, dribbling: 57, tackling: 46, keeping: 36}
  # The bench
  - {number: 5, name: Henrik Aalto, role: defender,
     pace: 61, stamina: 47, reaction: 51, vision: 52, memory: 64, power: 58,
     passing: 56, shooting: 50, dribbling: 41, tackling: 74, keeping: 40}
  - {number: 8, name: Farid Rahimi, role: midfielder,
     pace: 62, stamina: 52, reaction: 52, vision: 57, memory: 60, power: 51,
     passing: 61, shooting: 53, dribbling: 47, tackling: 62, keeping: 37}
  - {number: 14, name: Kwame Boadu, role: forward,
     pace: 62, stamina: 47, reaction: 48, vision: 51, memory: 55, power: 54,
     passing: 53, shooting: 73, dribbling: 58, tackling: 55, keeping: 38}
  - {number: 12, name: Pavel Zelenka, role: keeper,
     pace: 44, stamina: 58, reaction: 68, vision: 55, memory: 59, power: 57,
     passing: 52, shooting: 40, dribbling: 47, tackling: 51, keeping: 63}
plans:
  - when: {minute: 7, score: behind}
    formation: 2-2
    roles: {6: forward}
    tactics: {pressing: 65, line: 55}
